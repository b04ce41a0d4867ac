"""Tells sockets how far a review has got. The report is fetched by HTTP, which checks fair play."""

from dataclasses import dataclass, field

import msgspec

from jare_server.runtime.services import Runtime
from jare_server.web.audience import Audience
from jare_server.web.hub import Client, encode

from . import queries
from .messages import ReviewProgress, WatchReview

_CHANNEL = "reviews"

_decode = msgspec.json.Decoder(ReviewProgress).decode


@dataclass(slots=True)
class _Watched:
    audience: Audience = field(default_factory=Audience)
    done: int = 0


class ProgressFeed:
    """Sends a review's progress to the sockets that watch it.

    A socket watches one review at a time, and only while that review is running.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._database = runtime.database
        self._bus = runtime.bus
        self._watched: dict[str, _Watched] = {}
        self._game_of: dict[Client, str] = {}
        runtime.bus.subscribe(_CHANNEL, lambda data: self._deliver(_decode(data)))

    async def watch(self, client: Client, request: WatchReview) -> None:
        await self.unwatch(client)
        # It listens before the row is read, so that an ending in between is not missed.
        self._game_of[client] = request.game
        self._watched.setdefault(request.game, _Watched()).audience.clients.add(client)
        async with self._database.read() as connection:
            (progress,) = await queries.progress(connection, [request.game])
        if client in self._game_of:
            client.send(encode(progress))
        if progress.status != "running":
            await self.unwatch(client)

    async def unwatch(self, client: Client) -> None:
        if game_id := self._game_of.pop(client, None):
            clients = self._watched[game_id].audience.clients
            clients.remove(client)
            if not clients:
                del self._watched[game_id]

    def tell(self, progress: ReviewProgress) -> None:
        """Sends stored progress to the review's watchers on every node."""
        self._deliver(progress)
        self._bus.publish(_CHANNEL, encode(progress))

    async def catch_up(self) -> None:
        """Delivers what the bus did not bring."""
        if self._watched:
            async with self._database.read() as connection:
                found = await queries.progress(connection, list(self._watched))
            for progress in found:
                self._deliver(progress)

    def _deliver(self, progress: ReviewProgress) -> None:
        watched = self._watched.get(progress.game)
        if watched is None:
            return
        if progress.status != "running":
            watched.audience.send(progress)
            for client in self._watched.pop(progress.game).audience.clients:
                del self._game_of[client]
        elif progress.done > watched.done:
            watched.done = progress.done
            watched.audience.send(progress)
