"""Ends the games whose logs have a gap, which the first release could leave after a failover.

What was stored after the gap follows moves that are lost, so it cannot be replayed, and is dropped.
A game that had ended keeps its result. Any other is aborted, which costs neither player anything.
"""

from collections.abc import Sequence

from jare_server.runtime.services import Runtime

from . import events
from .codec import UnknownEvent, decode_event
from .game import Game
from .history import replay
from .queries import log as game_log


async def close_gap(runtime: Runtime, game_id: str) -> None:
    """Raises `UnknownEvent`, and changes nothing, if the log has any other fault."""
    async with runtime.database.read() as connection:
        rows = await game_log.numbered(connection, game_id)
    # Another request may have closed it meanwhile.
    if not rows or rows[-1][0] == len(rows) - 1:
        return
    async with runtime.offload.turn(len(rows), charged=False, patient=True) as run:
        game, ending = await run(_ended_at_gap, game_id, rows)
    async with runtime.database.write() as connection:
        await game_log.end_early(connection, game_log.Append(game, [ending]))
    runtime.heartbeat.went_back.report("a game's log had a gap, and now ends there", game=game_id)


def _ended_at_gap(game_id: str, rows: Sequence[tuple[int, str]]) -> tuple[Game, events.Ended]:
    """The result depends only on the log, so nodes that close one gap at once write the same."""
    log = [decode_event(data) for _, data in rows]
    unbroken = [event for index, event in enumerate(log) if rows[index][0] == index]
    # Only the first format's writer left gaps by accident.
    if not (unbroken and isinstance(terms := unbroken[0], events.Created) and terms.format == 1):
        raise UnknownEvent("the log is damaged: it has a gap")
    kept = [event for event in unbroken if not isinstance(event, events.Ended)]
    endings = [event for event in log if isinstance(event, events.Ended)]
    if endings:
        ending = endings[-1]
    else:
        clock = replay(game_id, kept).game.clock
        ending = events.Ended(log[-1].at, None, "aborted", clock and clock.after(0, None))
    return replay(game_id, [*kept, ending]).game, ending
