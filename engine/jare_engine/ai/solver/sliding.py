"""Solving the sliding positions of one layer, backwards from its captures and blockades."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from jare_engine.ai.solver.kernel import frontier
from jare_engine.ai.solver.kernel.layers import (
    MOST_SLIDES,
    Bytes,
    Layer,
    Words,
    geometry_of,
    list_slides,
    new_plane,
    owned_counts,
    pack,
)
from jare_engine.ai.solver.kernel.sweeps import sweep_pieces, sweep_slides
from jare_engine.ai.solver.threads import Threads
from jare_engine.ai.solver.values import FEWEST, sliding_value
from jare_engine.variants import Variant

_QUIET, _MILL = -1, 0
_SAME, _NOT = 0, -1


class Results(NamedTuple):
    """A layer's results at quiet count 0, for the side whose turn it is to slide."""

    layer: Layer
    won: Words
    lost: Words


def solve_layer(
    variant: Variant,
    layer: Layer,
    below: Results | None,
    threads: Threads,
    on_distance: Callable[[int], None],
) -> tuple[Results, Bytes]:
    """Its results and each position's value, given the results with one piece fewer."""
    solver = _Solver(variant, layer, threads)
    solver.start(below)
    for distance in range(1, variant.quiet_limit + 1):
        on_distance(distance)
        if not solver.step(distance):
            break
    return Results(layer, solver.won, solver.lost), solver.values


class _Solver:
    """Step `d` settles the positions at distance `d`, from those that step `d - 1` settled.

    While those are many it sweeps the whole layer, and once they are few it follows a list of them.
    """

    def __init__(self, variant: Variant, layer: Layer, threads: Threads) -> None:
        self.variant, self.layer, self.threads = variant, layer, threads
        self.geometry = geometry_of(variant.board)
        rows = len(layer.rows)
        self.slides = np.zeros((rows, MOST_SLIDES), np.int64)
        self.board = self.geometry, layer, self.slides
        threads.ranges(partial(list_slides, *self.board), rows, 4096)
        self.values = np.zeros(rows << layer.pieces, np.uint8)
        self.won, self.lost = new_plane(layer), new_plane(layer)
        self.exposed = new_plane(layer)
        """Unsettled positions that are lost as soon as all their quiet slides lose."""
        self.winning, self.holding = new_plane(layer), new_plane(layer)
        """What the sweeps find: a slide that wins, and one that is not known to lose."""
        self.blocked = np.empty(0, np.int64)
        """Unsettled positions in which a freeing move is due."""
        self.last_won: Words | None = None
        self.last_lost: Words | None = None
        """What the last step settled, or None if that is too much for a list."""
        self.longest_list = rows * (40 + self.won.shape[1] // 5)

    def start(self, below: Results | None) -> None:
        """Find what the captures lead to, and settle the blockades that cannot be opened."""
        pieces = self.layer.pieces
        fewest = max(FEWEST, pieces - self.variant.pieces)
        owned = owned_counts(pieces)
        possible = pack((owned >= fewest) & (owned <= pieces - fewest))
        for found, flip in ((self.winning, _SAME), (self.exposed, _NOT)):
            # The positions between a mill and its capture, with the victim to move next.
            mills = self.holding
            if below:
                plane = below.won if flip else below.lost
                job = partial(sweep_pieces, self.geometry, self.layer, below.layer, plane, flip, 1)
                self.threads.sweep(job, mills)
            mills |= pack(owned == FEWEST)
            self._sweep(mills, _SAME, _MILL, found)
        np.invert(self.exposed, out=self.exposed)
        self.exposed &= possible
        self.winning &= possible

        find = partial(frontier.list_blocked, self.geometry, self.layer, fewest, pieces - fewest)
        self.blocked = np.empty(find(self.blocked), np.int64)
        find(self.blocked)
        np.bitwise_and.at(self.exposed.ravel(), self.blocked >> 6, ~(1 << (self.blocked & 63)))
        _, _, stuck = self._judge_blocked()
        losses = stuck[:0] if self.variant.blockade_draws else stuck
        self.last_lost = self._settle(False, 0, None, losses)

    def step(self, distance: int) -> bool:
        """Settle the positions at this distance, and tell whether there were any."""
        wins, losses, _ = self._judge_blocked()
        winning = self.winning if distance == 1 else None
        holding = None
        if self.last_lost is None:
            winning = self._sweep(self.lost, _SAME, _QUIET, self.winning)
        else:
            wins = np.concatenate([self._predecessors(self.last_lost, self.won, 0), wins])
        if self.last_won is None:
            holding = self._sweep(self.won, _NOT, _QUIET, self.holding)
        else:
            won = self.won.ravel()
            forced = self.threads.collect(
                lambda some, found: frontier.list_losses(*self.board, some, won, found),
                self._predecessors(self.last_won, self.exposed, 1),
            )
            losses = np.concatenate([forced, losses])
        self.last_won = self._settle(True, distance, winning, wins)
        self.last_lost = self._settle(False, distance, holding, losses)
        return any(last is None or len(last) for last in (self.last_won, self.last_lost))

    def _sweep(self, plane: Words, flip: int, kind: int, found: Words) -> Words:
        return self.threads.sweep(partial(sweep_slides, *self.board, plane, flip, kind), found)

    def _predecessors(self, positions: Words, plane: Words, bit: int) -> Words:
        flat = plane.ravel()
        return self.threads.collect(
            lambda some, found: frontier.list_predecessors(*self.board, some, flat, bit, found),
            positions,
        )

    def _judge_blocked(self) -> tuple[Words, Words, Words]:
        """Take out of `blocked` the positions that are now won, lost or found to be stuck."""
        blocked, verdicts = self.blocked, np.empty(len(self.blocked), np.uint8)
        planes = self.won.ravel(), self.lost.ravel()
        job = partial(frontier.judge_blocked, *self.board, blocked, *planes, verdicts)
        self.threads.ranges(job, len(blocked), 1 << 16)
        self.blocked, won, lost, stuck = (
            blocked[verdicts == verdict]
            for verdict in (frontier.OPEN, frontier.WON, frontier.LOST, frontier.STUCK)
        )
        return won, lost, stuck

    def _settle(
        self, winning: bool, distance: int, swept: Words | None, listed: Words
    ) -> Words | None:
        """Store what a step found, and list the new positions unless they are too many."""
        plane = self.won if winning else self.lost
        state = plane.ravel(), self.exposed.ravel(), self.values, sliding_value(winning, distance)
        count = 0
        if swept is not None:
            job = partial(frontier.settle_plane, swept.ravel(), winning, *state)
            count = sum(self.threads.ranges(job, swept.size, 1 << 16))
        listed = listed[: frontier.settle_list(listed, *state)]
        if count + len(listed) > self.longest_list and distance:
            return None
        if swept is None:
            return listed
        found = np.empty(count, np.int64)
        frontier.list_plane(swept.ravel(), found)
        return np.concatenate([found, listed])
