"""The computer player: moves, analysis and answers to draw offers."""

import threading
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from jare_engine import IllegalMove, Position, Side
from jare_engine.ai.encoding import is_solved
from jare_engine.ai.levels import LEVELS
from jare_engine.ai.line import Line
from jare_engine.ai.searcher import Request, Searcher

# The most score given up for variety, by the number of pieces already placed.
OPENING_VARIETY = (60, 30, 20, 20, 12, 12, 8, 8, 6, 6)
LOSING_SCORE = -70
DEAD_SCORE = 20
DEAD_QUIET_MOVES = 10
DRAW_OFFER_NODES = 300_000


class Player:
    """Serves any number of games and variants, one call at a time.

    Importing this module compiles the kernel, or loads it from the cache.
    """

    def __init__(self) -> None:
        self._searcher = Searcher()

    def choose(self, position: Position, level: int, *, seed: int, time_ms: int) -> str:
        """A move at a level from 1 to 8, within `time_ms`.

        Below level 8 the move depends only on the position and the seed, unless time runs out.
        """
        if level not in LEVELS:
            raise ValueError(f"level must be from 1 to {len(LEVELS)}, not {level}")
        if position.outcome():
            raise IllegalMove("the game is over", "game_over")
        # At full strength, whatever is left of the last search is welcome, whichever its game.
        request = Request(
            position=position, level=LEVELS[level], seed=seed, time_ms=time_ms, game=0
        )
        return _last(think(self._searcher, request))[0].moves[0]

    def analyse(
        self,
        position: Position,
        *,
        time_ms: int,
        nodes: int | None = None,
        lines: int = 1,
        only: Sequence[str] | None = None,
        draw_limits: bool = True,
    ) -> list[Line]:
        """The best `lines` moves at full strength, best first; none if the game is over.

        `only` restricts the first move, and raises IllegalMove if one of them cannot be played.
        """
        request = Request(
            position=position,
            time_ms=time_ms,
            nodes=nodes,
            lines=lines,
            only=only,
            draw_limits=draw_limits,
        )
        return _last(self._searcher.deepen(request))

    def accepts_draw(self, position: Position, side: Side, *, time_ms: int) -> bool:
        """Whether `side` should take a draw: it is losing, or nothing is left to play for."""
        if outcome := position.outcome():
            return outcome.winner != side
        best = self.analyse(position, time_ms=time_ms, nodes=DRAW_OFFER_NODES)[0]
        score = best.score if side == position.turn else -best.score
        if score <= LOSING_SCORE:
            return True
        if position.black_hand or position.step in ("r1", "r2") or score > DEAD_SCORE:
            return False
        few_pieces = max(position.white.bit_count(), position.black.bit_count()) <= 4
        return few_pieces or position.quiet >= DEAD_QUIET_MOVES


def think(
    searcher: Searcher, request: Request, stop: threading.Event | None = None
) -> Iterator[list[Line]]:
    """Search for a move to play: vary the opening, and spend no time on a foregone choice."""
    position = request.position
    placed = 2 * position.variant.pieces - position.white_hand - position.black_hand
    if position.black_hand and placed < len(OPENING_VARIETY):
        request = replace(request, variety=OPENING_VARIETY[placed])
    hurried = request.time_ms is not None
    forced = hurried and len(position.legal_texts()) == 1
    proofs = 0
    for lines in searcher.deepen(request, stop):
        yield lines
        proofs = proofs + 1 if lines[0].win_in is not None else 0
        if forced or (hurried and proofs >= 3 and not is_solved(position.variant)):
            return


def _last(depths: Iterator[list[Line]]) -> list[Line]:
    latest = deque(depths, maxlen=1)
    return latest[0] if latest else []
