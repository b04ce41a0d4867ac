"""Makes one request to a push service, in a bounded time."""

import asyncio
from contextlib import aclosing, suppress
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, NamedTuple

from jare_server.vocabulary import SECOND_MS, epoch_ms

from .limits import PushLimits

if TYPE_CHECKING:
    import httpx


class Answer(NamedTuple):
    """`status` is None if the service could not be reached in time, and `failure` says why."""

    status: int | None
    retry_after: str = ""
    failure: str = ""

    def wait_ms(self, now: int) -> int:
        """What `Retry-After` asks for, as seconds or as a date. It is 0 if that makes no sense."""
        with suppress(ValueError, OverflowError):
            if self.retry_after.isdigit():
                return int(self.retry_after) * SECOND_MS
            at = epoch_ms(parsedate_to_datetime(self.retry_after))
            return max(0, at - now)
        return 0


class PushClient:
    """Posts to push services.

    It follows no redirect, and reads no more of an answer than its status and headers.
    """

    def __init__(self, limits: PushLimits) -> None:
        self._limits = limits
        self._http: httpx.AsyncClient | None = None
        self._opening = asyncio.Lock()

    async def post(self, endpoint: str, body: bytes, headers: dict[str, str]) -> Answer:
        async with self._opening:
            self._http = self._http or await asyncio.to_thread(_open)
        from httpx import HTTPError

        try:
            async with asyncio.timeout(self._limits.request_s):
                request = self._http.build_request("POST", endpoint, content=body, headers=headers)
                async with aclosing(await self._http.send(request, stream=True)) as response:
                    if response.headers.get("content-length") == "0":
                        # Only an answer that was read to its end leaves its connection open.
                        await response.aread()
                    return Answer(response.status_code, response.headers.get("retry-after", ""))
        except (HTTPError, TimeoutError) as error:
            return Answer(None, failure=str(error) or type(error).__name__)

    async def run(self) -> None:
        """Holds the connections until cancelled."""
        try:
            await asyncio.Future()
        finally:
            if self._http:
                await self._http.aclose()


def _open() -> "httpx.AsyncClient":
    """Importing the library and loading the certificates would both stall the event loop."""
    import httpx

    return httpx.AsyncClient(follow_redirects=False, timeout=None)
