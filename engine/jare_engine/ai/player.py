"""The computer player: moves, analysis, resignation and answers to draw offers."""

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from jare_engine import IllegalMove, Position, Side
from jare_engine.ai.encoding import is_solved
from jare_engine.ai.exact_play import ms_left, perfect_moves, ranks, with_perfect_placing
from jare_engine.ai.first_jare import urgent_placements
from jare_engine.ai.levels import LEVELS, PERFECT, PERFECT_SEARCH, is_placing
from jare_engine.ai.resignation import is_hopeless
from jare_engine.ai.searcher import Line, Request, Searcher, deepest
from jare_engine.ai.solver.solution import Exact, Solution

# By the number of pieces already placed. The first moves are drawn evenly from all those within
# a margin of the best. The race for the first jare forces many moves, so there the drawing goes on
# for longer. Elsewhere a slight liking follows it.
OPENING_MARGINS, RACE_MARGINS = (40,) * 4, (30,) * 10
OPENING_VARIETY = {4: 12, 5: 12, 6: 8, 7: 8, 8: 6, 9: 6}
PERFECT_VARIETY = 12
# No new depth is begun after this share of the time, since it would seldom finish.
TIME_SHARE, STEADY_TIME_SHARE = 0.6, 0.25
STEADY_DEPTHS = 4
# A proof is played once it has stood for this many depths, which may shorten it.
PROOF_DEPTHS = 3
LOSING_SCORE = -70
DEAD_SCORE = 20
DEAD_QUIET_MOVES = 10
DRAW_OFFER_NODES = 300_000
# About a millisecond, so that the search needs no time limit and is the same under any load.
RESIGNATION_NODES = 3_000


class Player:
    """Serves any number of games and variants, one call at a time.

    Importing this module compiles the kernel, or loads it from the cache. With no `solution` it has
    only the opening tables.
    """

    def __init__(self, solution: Solution | None = None) -> None:
        self.solution = solution or Solution()
        self._searcher = Searcher()

    def choose(self, position: Position, level: int, *, seed: int, time_ms: int) -> str:
        """A move at a level from 1 to 9, within `time_ms` unless the tables alone take longer.

        Below level 8 the move depends only on the position and the seed, unless time runs out.
        Where the tables do not know a position, level 9 plays as level 8.
        """
        if level not in (*LEVELS, PERFECT):
            raise ValueError(f"level must be from 1 to {PERFECT}, not {level}")
        if position.outcome():
            raise IllegalMove("the game is over", "game_over")
        # At full strength, whatever is left of the last search is welcome, whichever its game.
        request = Request(position=position, seed=seed, time_ms=time_ms, game=0)
        began_s = time.perf_counter()
        if level != PERFECT:
            request = replace(request, level=LEVELS[level])
        elif only := perfect_moves(self.solution, position, seed=seed, time_ms=time_ms):
            request = replace(
                request,
                level=PERFECT_SEARCH,
                only=only,
                variety=PERFECT_VARIETY,
                time_ms=ms_left(time_ms, began_s),
            )
        request = with_perfect_placing(request, self.solution)
        return deepest(think(self._searcher, request))[0].moves[0]

    def analyse(
        self,
        position: Position,
        *,
        time_ms: int,
        nodes: int | None = None,
        lines: int = 1,
        only: Sequence[str] | None = None,
        draw_limits: bool = True,
        exact: Mapping[str, Exact] | None = None,
    ) -> list[Line]:
        """The best `lines` moves at full strength, best first; none if the game is over.

        `only` restricts the first move, and raises IllegalMove if one of them cannot be played.
        In its place, `exact` has the results of the moves to choose from. Those then decide the
        order, and the search's scores only break ties.
        """
        request = Request(
            position=position,
            time_ms=time_ms,
            nodes=nodes,
            lines=lines,
            only=only,
            draw_limits=draw_limits,
        )
        if not exact:
            return deepest(self._searcher.deepen(request)) if lines else []
        found: list[Line] = []
        for group in ranks(exact):
            if wanted := min(len(group), lines - len(found)):
                share_ms = max(1, time_ms * wanted // min(lines, len(exact)))
                part = replace(request, only=group, lines=wanted, time_ms=share_ms)
                found += deepest(self._searcher.deepen(part))
        return found

    def accepts_draw(self, position: Position, side: Side, *, time_ms: int, level: int = 8) -> bool:
        """Whether `side` should take a draw: it is losing, or nothing is left to play for.

        A level that plays this position from the tables never gives away a win that they show.
        """
        if outcome := position.outcome():
            return outcome.winner != side
        if level == PERFECT or (LEVELS[level].places_perfectly and is_placing(position)):
            exact = self.solution.value(position)
            if exact and exact.result == ("win" if side == position.turn else "loss"):
                return False
        best = self.analyse(position, time_ms=time_ms, nodes=DRAW_OFFER_NODES)[0]
        score = best.score if side == position.turn else -best.score
        if score <= LOSING_SCORE:
            return True
        if is_placing(position) or score > DEAD_SCORE:
            return False
        few_pieces = max(position.white.bit_count(), position.black.bit_count()) <= 4
        return few_pieces or position.quiet >= DEAD_QUIET_MOVES

    def resigns(self, turns: Sequence[Position]) -> bool:
        """Whether to give up, given the positions that `resignation.turns_behind` picked out."""
        for position in turns:
            (best,) = deepest(
                self._searcher.deepen(Request(position=position, nodes=RESIGNATION_NODES))
            )
            if not is_hopeless(position, best.score, proved=best.win_in is not None):
                return False
        return bool(turns)


def think(
    searcher: Searcher, request: Request, stop: threading.Event | None = None
) -> Iterator[list[Line]]:
    """Search for a move to play: vary the opening, and spend no time on a foregone choice."""
    position, request = request.position, _varied(request)
    began_s = time.perf_counter()
    if request.level.minds_first_jare and request.only is None:
        # Narrowing the choice beforehand holds however little time the search is given.
        request = replace(request, only=urgent_placements(position) or None)
    forced = len(request.only or position.legal_texts()) == 1
    best: list[Line] = []
    for lines in searcher.deepen(request, stop):
        yield lines
        best.append(lines[0])
        if request.time_ms is None or is_solved(position.variant):
            continue
        proved = len(best) >= PROOF_DEPTHS and best[-PROOF_DEPTHS].win_in and lines[0].win_in
        if forced or proved:
            return
        if request.level.nodes is None:
            share = STEADY_TIME_SHARE if _is_steady(position, best) else TIME_SHARE
            if (time.perf_counter() - began_s) * 1000 > share * request.time_ms:
                return


def _varied(request: Request) -> Request:
    position, variant = request.position, request.position.variant
    if not position.black_hand:
        return request
    placed = 2 * variant.pieces - position.white_hand - position.black_hand
    margins = RACE_MARGINS if variant.opening_removals else OPENING_MARGINS
    if placed < len(margins):
        return replace(request, margin=margins[placed])
    return replace(request, variety=OPENING_VARIETY.get(placed, 0))


def _is_steady(position: Position, best: list[Line]) -> bool:
    """Whether placing is over, and the latest depths agree on a move or find the game level."""
    latest = best[-STEADY_DEPTHS:]
    scores = [line.score for line in latest]
    agreed = len({line.moves[0] for line in latest}) == 1
    level = max(map(abs, scores)) <= DEAD_SCORE
    return not position.black_hand and (level or (agreed and scores[-1] >= scores[0] - DEAD_SCORE))
