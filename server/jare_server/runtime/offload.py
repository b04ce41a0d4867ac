"""Runs work whose size a caller chooses, so that it cannot hold up the node's games.

    answer = await runtime.offload.run(len(moves), function, *arguments)

A size is in moves: the work should take about as long as replaying that many. Small work is done
at once. Larger work is charged to the visitor, waits for their turn, and runs in a child process.
So `function` must be pure and defined at the top of a module, and its arguments, its result and
what it raises must pickle. Its module should import little, since the child has to import it too.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import ParamSpec, Protocol, TypeVar

from jare_server.errors import Refused

from .child_process import ChildProcess
from .limiter import Limiter
from .limits import RuntimeLimits
from .turns import THE_NODE, Turns, current_asker

# Work this small costs less than the request that asked for it.
TRIVIAL_MOVES = 50
# Work in the node's own process gets a third of its time at most.
INLINE_REST = 2.0
# The database and the node also work in a child's turn, to read its input and send its answer.
QUICK_REST = 1.0
# Enough that games come first. Somebody is waiting for quick work, so it is no lower than a search.
QUICK_NICENESS, BULK_NICENESS = 10, 15

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


class Runner(Protocol):
    """Calls a function wherever work of a turn's size belongs."""

    def __call__(
        self,
        function: Callable[_Parameters, _Result],
        /,
        *arguments: _Parameters.args,
        **named: _Parameters.kwargs,
    ) -> Awaitable[_Result]: ...


class Offload:
    """There are two children, so that a replay never waits for somebody's whole collection."""

    def __init__(self, limiter: Limiter, limits: RuntimeLimits) -> None:
        self._limiter = limiter
        self._limits = limits
        self._inline = Turns("requests", rest=INLINE_REST)
        quick_turns = Turns("long games and other large requests", rest=QUICK_REST)
        self._quick = quick_turns, ChildProcess(QUICK_NICENESS)
        self._bulk = Turns("very large requests"), ChildProcess(BULK_NICENESS)

    @property
    def inline_moves(self) -> int:
        """The size of the largest work that is done in the node's own process."""
        return self._limits.inline_moves

    @property
    def waiting(self) -> int:
        return len(self._quick[0]) + len(self._bulk[0])

    @property
    def processes(self) -> int:
        return self._quick[1].alive + self._bulk[1].alive

    async def run(
        self,
        size: int,
        function: Callable[_Parameters, _Result],
        /,
        *arguments: _Parameters.args,
        **named: _Parameters.kwargs,
    ) -> _Result:
        """Gives `function`'s result. Raises what it raises, or `Refused` past a limit."""
        async with self.turn(size) as run:
            return await run(function, *arguments, **named)

    @asynccontextmanager
    async def turn(
        self, size: int, *, charged: bool = True, patient: bool = False
    ) -> AsyncIterator[Runner]:
        """Like `run`, for work whose input should be read only once its turn has come.

        Work that has a rate of its own is not `charged` here too. `patient` work waits where other
        work is refused, as a stream must once it has begun; its caller bounds how many there are.
        """
        if size <= TRIVIAL_MOVES:
            yield _run_here
        elif size <= self._limits.inline_moves:
            yield self._run_here_in_turn
        else:
            if charged and patient:
                await self._charge_when_able(size)
            elif charged:
                self.charge(size)
            turns, child = self._quick if size <= self._limits.quick_moves else self._bulk
            async with turns.turn(None if patient else self._limits.max_waiting_offloads):
                yield child.call

    def charge(self, size: int) -> None:
        """Counts large work against the current asker's allowance. Raises `Refused` past it."""
        asker, limits = current_asker.get(), self._limits
        if asker != THE_NODE and size > limits.inline_moves:
            own = limits.moves_per_caller
            # Work beyond a whole allowance takes all of it, or it could never be done.
            cost = min(size, own.burst or size)
            self._limiter.spend(own, " ".join(asker), cost)
            self._limiter.spend(limits.moves_per_address, asker.address, cost)

    async def keep_children(self) -> None:
        """Ends each child when it has been idle for a while, and all of them when cancelled."""
        children = (self._quick[1], self._bulk[1])
        await asyncio.gather(*(child.keep(self._limits.offload_idle_s) for child in children))

    async def _charge_when_able(self, size: int) -> None:
        while True:
            try:
                return self.charge(size)
            except Refused as refused:
                await asyncio.sleep((refused.problem.retry_after_ms or 0) / 1000)

    async def _run_here_in_turn(
        self,
        function: Callable[_Parameters, _Result],
        /,
        *arguments: _Parameters.args,
        **named: _Parameters.kwargs,
    ) -> _Result:
        # Nobody is refused a game of ordinary length. The rate of requests bounds these.
        async with self._inline.turn(None):
            return function(*arguments, **named)


async def _run_here(
    function: Callable[_Parameters, _Result],
    /,
    *arguments: _Parameters.args,
    **named: _Parameters.kwargs,
) -> _Result:
    return function(*arguments, **named)
