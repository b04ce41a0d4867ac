"""Replays a whole log, in time that grows only with its length."""

from collections.abc import Callable, Sequence
from sys import intern
from typing import NamedTuple

from msgspec.structs import replace

from jare_engine import Position, Side

from . import events
from .events import Event
from .game import Game, apply, begin
from .policy import Policy, policy_of


class PlayedMove(NamedTuple):
    """A move that stands. `position` is the one that it led to."""

    event: events.Moved
    seq: int
    side: Side
    position: Position
    elapsed_ms: int


class History(NamedTuple):
    """A game as it stands after its log, and the moves that were not taken back."""

    game: Game
    moves: list[PlayedMove]

    @property
    def positions(self) -> list[Position]:
        """The start, and then the position after each move."""
        return [self.game.start, *(move.position for move in self.moves)]


def replay(
    game_id: str, log: Sequence[Event], policy_of: Callable[[events.Created], Policy] = policy_of
) -> History:
    terms, *rest = log
    assert isinstance(terms, events.Created)
    game = begin(game_id, terms, policy_of(terms))
    moves: list[PlayedMove] = []
    for event in rest:
        after = apply(game, event)
        if isinstance(event, events.Moved):
            side, elapsed_ms = game.position.turn, event.at - game.active_at
            moves.append(PlayedMove(event, after.seq, side, after.position, elapsed_ms))
        elif isinstance(event, events.TookBack):
            del moves[-event.count :]
        # `apply` copies a game's moves but looks only at the last, so it is given no others.
        game = _with_moves(after, moves[-1:])
    return History(_with_moves(game, moves), moves)


def _with_moves(game: Game, moves: Sequence[PlayedMove]) -> Game:
    return replace(
        game,
        moves=tuple([intern(move.event.move) for move in moves]),
        movers=tuple([move.side for move in moves]),
        move_seqs=tuple([move.seq for move in moves]),
    )
