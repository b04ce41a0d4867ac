"""A child process that calls functions for the node. It is started when it is first needed."""

import asyncio
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from jare_server.errors import Refused

from .child_program import HEADER, framed
from .tasks import Tasks
from .trouble import Trouble, cause_of

# A call that takes this long is taken for hung, and its process is replaced.
CALL_TIMEOUT_S = 300

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


class ChildProcess:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: asyncio.subprocess.Process | None = None
        self._pipes = asyncio.Lock()
        self._exchanges = Tasks()
        self._used_at = 0.0
        self._trouble = Trouble("the process for large requests failed")

    @property
    def alive(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def call(
        self,
        function: Callable[_Parameters, _Result],
        /,
        *arguments: _Parameters.args,
        **named: _Parameters.kwargs,
    ) -> _Result:
        """Gives what the function returns in the child, or raises what it raises there."""
        request = pickle.dumps(partial(function, *arguments, **named))
        # A caller who gives up must not leave half an answer in the pipe for the next.
        answer = await asyncio.shield(self._exchanges.spawn(self._exchange(request)))
        if answer is None:
            raise Refused("unavailable", "That could not be done just now. Try again shortly.")
        result: _Result
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result

    async def keep(self, idle_s: float) -> None:
        """Ends the process whenever it has been idle that long, and when cancelled."""
        try:
            while True:
                await asyncio.sleep(idle_s / 2)
                async with self._pipes:
                    if time.monotonic() - self._used_at > idle_s:
                        await self._end()
        finally:
            await self._exchanges.close()
            await self._end()

    async def _exchange(self, request: bytes) -> bytes | None:
        async with self._pipes:
            try:
                async with asyncio.timeout(CALL_TIMEOUT_S):
                    process = await self._started()
                    assert process.stdin and process.stdout
                    process.stdin.write(framed(request))
                    (length,) = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
                    return await process.stdout.readexactly(length)
            except (OSError, EOFError) as error:
                exited = isinstance(error, EOFError)
                self._trouble.report(
                    "it exited; memory may have run out" if exited else cause_of(error)
                )
                await self._end()
                return None
            finally:
                self._used_at = time.monotonic()

    async def _started(self) -> asyncio.subprocess.Process:
        if not (self._process and self.alive):
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "jare_server.runtime.child_program"),
                str(self._niceness),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
            )
        return self._process

    async def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
