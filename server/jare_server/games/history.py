"""Replays a whole log, in time that grows only with its length."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from sys import intern
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from jare_engine import Position, Side

from . import events
from .codec import UnknownEvent, decode_event, encode_event
from .events import Event
from .game import CHECKPOINT_MOVES, Game, apply, begin
from .mirroring import Images, passes_through
from .packing import pack, unpack, unpack_events

_Result = TypeVar("_Result")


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


def replay(game_id: str, log: Sequence[Event]) -> History:
    """Raises `UnknownEvent` if the events do not make a game."""
    try:
        return _replay(game_id, log)
    except (ValueError, LookupError) as error:
        raise UnknownEvent(f"the log is damaged: {error}") from None


def _replay(game_id: str, log: Sequence[Event]) -> History:
    terms, *rest = log
    if not isinstance(terms, events.Created):
        raise ValueError("it does not begin with the game's terms")
    game = begin(game_id, terms)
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
    checkpoints = tuple(move.position for move in moves[CHECKPOINT_MOVES - 1 :: CHECKPOINT_MOVES])
    return History(replace(_with_moves(game, moves), checkpoints=checkpoints), moves)


def state_of(history: History) -> Game:
    """The game as it stands. An imported one keeps nothing that only playing on would need."""
    game = history.game
    return replace(game, movers=(), move_seqs=(), checkpoints=()) if game.policy.imported else game


def has_been_in(history: History, position: Position) -> bool:
    """Whether the game has been in the position, or in a disguised copy of it."""
    return any(map(Images(position).matches, history.positions))


def copies_any(history: History, lives: Sequence[Position]) -> bool:
    """Whether the game comes to any of these positions, where that is unlikely by chance."""
    return passes_through(history.positions, lives)


def work_on_log(
    work: Callable[..., _Result], game_id: str, content: str | bytes, arguments: Sequence[object]
) -> _Result:
    """Calls `work` with the history in a `WholeLog`'s content. Raises `UnknownEvent`."""
    if isinstance(content, bytes):
        log = unpack_events(content)
    else:
        log = [decode_event(line) for line in content.split("\n")]
    return work(replay(game_id, log), *arguments)


def work_on_each(
    work: Callable[..., _Result], stored: Sequence[tuple[str, str | bytes, Sequence[object]]]
) -> list[_Result]:
    """`work_on_log` for each game that this release can read."""
    results = []
    for game_id, content, arguments in stored:
        with suppress(UnknownEvent):
            results.append(work_on_log(work, game_id, content, arguments))
    return results


def checked_packing(game_id: str, text: str, length: int, replaying: bool) -> bytes:
    """A value that unpacks to the log's text, which must be a finished game of `length` events.

    Raises `UnknownEvent` otherwise. Only with `replaying` are its moves held to the rules.
    """
    lines = text.split("\n")
    log = [decode_event(line) for line in lines]
    if len(log) != length or not isinstance(log[-1], events.Ended):
        raise UnknownEvent("the log is damaged: it has a gap, or no ending")
    if replaying:
        replay(game_id, log)
    packed = pack(lines)
    if unpack(packed) != lines:
        raise UnknownEvent("the log does not come back the same from packing")
    return packed


def packed_log(log: Sequence[Event]) -> bytes:
    """The checked packing of a finished game that arrives whole, as an import does."""
    return checked_packing("", "\n".join(map(encode_event, log)), len(log), replaying=False)


def _with_moves(game: Game, moves: Sequence[PlayedMove]) -> Game:
    return replace(
        game,
        moves=tuple([intern(move.event.move) for move in moves]),
        movers=tuple([move.side for move in moves]),
        move_seqs=tuple([move.seq for move in moves]),
    )
