"""Does work on stored games' histories, at a cost that `runtime.offload` charges by their length.

`work` is given a game's `History` and any further arguments, under that module's rules.
"""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from jare_server.errors import Refused
from jare_server.runtime.services import Runtime

from .codec import UnknownEvent
from .game import Game
from .gaps import close_gap
from .history import state_of, work_on_each, work_on_log
from .queries.games import find
from .queries.whole_logs import WholeLog, whole_logs

# The most events that one turn replays, unless a single game has more.
BATCH_EVENTS = 5_000
# A list's short games are replayed in the node's own process if this many turns there will do.
INLINE_TURNS = 10

_Result = TypeVar("_Result")


class Unreadable(Refused):
    """This node cannot read one game. Whatever covers several games goes on without it."""

    def __init__(self) -> None:
        super().__init__("unavailable", "This server cannot read that game.")


def unreadable(runtime: Runtime, game_id: str, error: UnknownEvent) -> Unreadable:
    """Tells the operator, and gives the refusal to raise."""
    runtime.unreadable_games.report(str(error), game=game_id)
    return Unreadable()


async def replayed(
    runtime: Runtime, game_id: str, work: Callable[..., _Result], *arguments: object
) -> _Result:
    """The work's result for one game. Raises `Refused`, as for a game that cannot be read."""
    async with runtime.database.read() as connection:
        (log,) = await whole_logs(connection, [game_id], runtime.offload.inline_moves)
    try:
        return await _replay_log(runtime, game_id, log, work, arguments)
    except UnknownEvent as error:
        raise unreadable(runtime, game_id, error) from None


async def load_state(runtime: Runtime, game_id: str, log: WholeLog | None) -> Game:
    """A game's state for its room, given what `whole_logs` found. May raise `UnknownEvent`.

    No limit refuses a game that is under way, or a neighbour could make its player lose on time.
    A room asks for one load at a time, which bounds how many of these wait.
    """
    under_way = False
    if log and log.events > runtime.offload.inline_moves:
        async with runtime.database.read() as connection:
            row = await find(connection, game_id)
        under_way = row is not None and row.status != "ended"
    return await _replay_log(runtime, game_id, log, state_of, (), under_way=under_way)


async def _replay_log(
    runtime: Runtime,
    game_id: str,
    log: WholeLog | None,
    work: Callable[..., _Result],
    arguments: Sequence[object],
    *,
    under_way: bool = False,
) -> _Result:
    size = log.events if log else 0
    async with runtime.offload.turn(size, charged=not under_way, patient=under_way) as run:
        # A long log is read only in its turn, so that those which wait take no memory.
        if log and log.content is None:
            async with runtime.database.read() as connection:
                (log,) = await whole_logs(connection, [game_id])
        if not log or log.content is None:
            raise Refused("not_found", "There is no such game.")
        if not log.has_gap:
            return await run(work_on_log, work, game_id, log.content, arguments)
    await close_gap(runtime, game_id)
    unread = log._replace(content=None)
    return await _replay_log(runtime, game_id, unread, work, arguments, under_way=under_way)


async def each_replayed(
    runtime: Runtime,
    games: Mapping[str, Sequence[Any]],
    work: Callable[..., _Result],
    *,
    streaming: bool = False,
) -> AsyncIterator[list[_Result]]:
    """The results for up to a few hundred games, in order, a few at a time.

    `games` has the work's further arguments for each game's id. A game that is gone, or that this
    release cannot read, is left out. When `streaming`, a limit slows the work and never refuses it.
    """
    if not games:
        return
    offload = runtime.offload
    async with runtime.database.read() as connection:
        found = await whole_logs(connection, list(games), offload.inline_moves)
    logs = {game_id: log for game_id, log in zip(games, found, strict=True) if log}
    for game_id in [game_id for game_id, log in logs.items() if log.has_gap]:
        with suppress(UnknownEvent):
            await close_gap(runtime, game_id)
            logs[game_id] = logs[game_id]._replace(content=None)
    short_events = sum(log.events for log in logs.values() if log.content)
    few = not streaming and short_events <= INLINE_TURNS * offload.inline_moves
    for batch in _batches(logs, offload.inline_moves if few else BATCH_EVENTS):
        size = sum(logs[game_id].events for game_id in batch)
        async with offload.turn(size, patient=streaming) as run:
            whole: dict[str, WholeLog | None] = {game_id: logs[game_id] for game_id in batch}
            if long := [game_id for game_id in batch if logs[game_id].content is None]:
                async with runtime.database.read() as connection:
                    whole.update(zip(long, await whole_logs(connection, long), strict=True))
            stored = [
                (key, log.content, games[key])
                for key, log in whole.items()
                if log and log.content and not log.has_gap
            ]
            results = await run(work_on_each, work, stored)
        if results:
            yield results


def _batches(logs: Mapping[str, WholeLog], most_events: int) -> list[list[str]]:
    batches: list[list[str]] = []
    room = 0
    for game_id, log in logs.items():
        if log.events > room:
            batches.append([])
            room = most_events
        batches[-1].append(game_id)
        room -= log.events
    return batches
