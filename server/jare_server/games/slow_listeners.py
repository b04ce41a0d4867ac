"""Lets other features store something in the same transaction as a slow game's events."""

from collections.abc import Awaitable, Callable, Iterable

from jare_server.runtime.transactions import Transaction

from .events import Event
from .game import Game
from .queries.log import Append

SlowListener = Callable[[Transaction, Event, Game], Awaitable[None]]
"""Is given each event, from `Created` to `Ended`, and the game as that transaction leaves it.

What it writes is committed exactly when the event is. Other games' moves wait for it, so it should
run a statement or two, and leave anything longer to a job.
"""


async def tell_slow_listeners(
    listeners: Iterable[SlowListener], transaction: Transaction, stored: Iterable[Append]
) -> None:
    for append in stored:
        for event in append.events if append.game.policy.slow else ():
            for listener in listeners:
                await listener(transaction, event, append.game)
