"""Iterative deepening: drives the compiled search one depth at a time."""

import ctypes
import random
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from jare_engine import VARIANTS, IllegalMove, Position, Variant
from jare_engine.ai import encoding
from jare_engine.ai.kernel import layout, root
from jare_engine.ai.kernel.layout import MAX_DEPTH, NO_LIMIT, PROVED, WIN, Game, State
from jare_engine.ai.levels import LEVELS, Level

# Time to notice the deadline and answer.
WIND_DOWN_NS = 1_000_000

# A built-in runs no Python code, so no signal handler can raise inside the kernel.
_CLOCK = ctypes.CFUNCTYPE(ctypes.c_int64)(time.perf_counter_ns)


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """One search. It ends at the first limit that it reaches, but always finishes depth 1."""

    position: Position
    level: Level = LEVELS[8]
    time_ms: int | None = None
    nodes: int | None = None
    depth: int | None = None
    lines: int = 1
    only: Sequence[str] | None = None
    draw_limits: bool = True
    seed: int = 0
    variety: int = 0
    """The most by which the seed's liking for a move adds to its score."""
    margin: int = 0
    """If set, the one line is drawn by the seed from all that are this near to the best."""
    history: Sequence[Position] = ()
    """The game's earlier positions, oldest first."""
    game: int | None = None
    """A search builds on the one before it only if both have the same number here."""


@dataclass(frozen=True, slots=True)
class Line:
    """A move and the play that the engine expects after it."""

    moves: tuple[str, ...]
    score: int
    """For the side to move; 100 is a piece. Beyond ±29,000 when the result is proved."""
    win_in: int | None
    """If proved, the most moves left, counting both sides'. Negative when the mover loses."""
    depth: int


def new_state() -> State:
    """The kernel's memory, with no limits set."""
    state = layout.allocate(layout.STATE)
    state["clock_address"] = ctypes.cast(_CLOCK, ctypes.c_void_p).value
    state["node_limit"] = state["deadline_ns"] = NO_LIMIT
    return state


class Searcher:
    """The kernel's memory and the loaded variants. It runs one search at a time."""

    def __init__(self, weights: Path = encoding.WEIGHTS) -> None:
        self._games = {variant: encoding.encode_variant(variant) for variant in VARIANTS.values()}
        for variant, game in self._games.items():
            if not encoding.is_solved(variant):
                encoding.load_networks(game, weights / f"{variant.id}.npz")
        self._state = new_state()
        self._last_kind: object = None

    @property
    def nodes(self) -> int:
        """How many positions the latest search has visited."""
        return int(self._state["nodes"])

    def interrupt(self) -> None:
        """From another thread: end the depth in hand. Set the search's `stop` event first."""
        self._state["deadline_ns"] = 0

    def deepen(self, request: Request, stop: threading.Event | None = None) -> Iterator[list[Line]]:
        """The best lines, best first, after each depth; nothing if the game is over."""
        deadline_ns = NO_LIMIT
        if request.time_ms is not None:
            allowed_ns = request.time_ms * 1_000_000 - WIND_DOWN_NS
            deadline_ns = min(deadline_ns, time.perf_counter_ns() + allowed_ns)
        if request.position.outcome(draw_limits=request.draw_limits):
            return
        state, variant = self._state, request.position.variant
        game = self._games[variant]
        wanted = min(request.lines, self._begin(request, game))
        node_limit = min(request.nodes or NO_LIMIT, request.level.nodes or NO_LIMIT)
        state["node_limit"], state["deadline_ns"] = node_limit, deadline_ns

        lines: list[Line] = []
        most = encoding.SOLVED_DEPTH if encoding.is_solved(variant) else MAX_DEPTH
        for depth in range(1, min(request.depth or most, most) + 1):
            found: list[Line] = []
            while len(found) < wanted and not state["stopped"]:
                score = root.search_root(state, game, depth, len(found))
                if score != root.UNFINISHED:
                    found.append(self._line(variant, score, depth))
            if state["stopped"] and (len(found) < wanted or _newly_lost(found, lines)):
                return
            lines = sorted(found, key=lambda line: -line.score)
            if request.margin and lines[0].win_in is None:
                lines = [self._draw(variant, lines[0], request.margin)]
                if state["stopped"]:
                    return
            yield lines
            state["next_check"] = 0  # Now that there is a move to play, the limits apply.
            if state["stopped"] or (stop and stop.is_set()) or all(map(_is_settled, lines)):
                return

    def _begin(self, request: Request, game: Game) -> int:
        """Set the kernel up for this request, and return the number of moves to choose from."""
        state, level, variant = self._state, request.level, request.position.variant
        solved, node = encoding.is_solved(variant), encoding.encode_position(request.position)
        state["draw_limits"] = request.draw_limits
        state["learned"] = level.learned
        state["selective"] = not solved
        state["seed"] = hash((request.seed, *node)) % NO_LIMIT
        state["variety"] = request.variety
        state["misjudgement"] = level.misjudgement
        state["oversight_percent"] = level.oversight_percent

        remembers = request.game is not None and level.nodes is None
        kind = (request.game, variant, level, request.draw_limits) if remembers else None
        state["epoch"] += 1
        if kind is None or kind != self._last_kind:
            state["oldest_epoch"] = state["epoch"]
            # A short search keeps to a corner of the table, which stays in the processor's cache.
            nodes = request.nodes or level.nodes
            buckets = 1 << (nodes // 4).bit_length() if nodes and not kind else NO_LIMIT
            state["bucket_mask"] = min(buckets, layout.TABLE_BUCKETS) - 1
        self._last_kind = kind

        state["keys"] = 0
        recent = min(request.position.quiet, layout.MAX_HISTORY)
        if not solved:  # There, returning to a position may be the one way to win.
            for plies_ago, earlier in zip(
                range(1, recent + 1), request.history[::-1], strict=False
            ):
                root.recall(state, encoding.encode_position(earlier), plies_ago)

        count = root.begin(state, game, node)
        if request.only is not None:
            moves = state["frames"][0]["moves"]
            by_text = {encoding.move_text(variant, move): move for move in moves[:count].tolist()}
            for text in request.only:
                if text not in by_text:
                    request.position.play(text, draw_limits=request.draw_limits)  # Says why not.
                    raise IllegalMove(f"{text} is not legal here", "no_such_point")
            kept = [move for text, move in by_text.items() if text in request.only]
            count = state["root_count"] = len(kept)
            moves[:count] = kept
        return count

    def _draw(self, variant: Variant, best: Line, margin: int) -> Line:
        """The first move, in an order that the seed gives, that is within `margin` of the best."""
        state, floor = self._state, best.score - margin
        moves = state["frames"][0]["moves"][: state["root_count"]].tolist()
        for move in random.Random(int(state["seed"])).sample(sorted(moves), len(moves)):
            if move == moves[0] or state["stopped"]:
                break
            score = root.search_move(state, self._games[variant], move, best.depth, floor)
            if score >= floor:
                return self._line(variant, score, best.depth)
        return best

    def _line(self, variant: Variant, score: int, depth: int) -> Line:
        frame = self._state["frames"][0]
        moves = frame["line"][: frame["line_length"]].tolist()
        win_in = None
        if abs(score) >= PROVED:
            win_in = WIN - score if score > 0 else -WIN - score
        return Line(tuple(encoding.move_text(variant, m) for m in moves), score, win_in, depth)


def deepest(depths: Iterator[list[Line]]) -> list[Line]:
    """Run a search to its end, and return its last lines."""
    latest = deque(depths, maxlen=1)
    return latest[0] if latest else []


def _is_settled(line: Line) -> bool:
    """Whether the result is proved, and deep enough that a much quicker one is unlikely."""
    return line.win_in is not None and line.depth >= abs(line.win_in)


def _newly_lost(partial: list[Line], earlier: list[Line]) -> bool:
    """Whether an unfinished depth has only a loss to show, which an untried move might avoid."""
    return bool(partial) and partial[0].score <= -PROVED < earlier[0].score
