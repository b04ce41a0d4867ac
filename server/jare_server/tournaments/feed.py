"""Keeps the pages of tournaments up to date.

A viewer is sent the first ten and their own place, each only when it has changed, and at most once
in `feed_s`. So what one viewer receives has a ceiling that does not depend on the field.
"""

import asyncio
from dataclasses import dataclass, field

from jare_server.errors import Refused
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every, sleep_until_set
from jare_server.web.audience import Audience
from jare_server.web.hub import Client, encode
from jare_server.web.messages import Message
from jare_server.web.socket_handlers import Peer

from .limits import TournamentLimits
from .messages import OwnPlace, PlaceChanged, StandingsChanged, TournamentChanged, WatchTournament
from .queries import tournaments
from .views import field_of, summaries

SHOWN = range(1, 11)
# Newcomers who arrive within this time share one read.
NEWCOMERS_S = 0.25


@dataclass(slots=True)
class _Page:
    """What this node last sent of one tournament, and to whom."""

    audience: Audience = field(default_factory=Audience)
    newcomers: dict[Client, tuple[Peer, WatchTournament]] = field(default_factory=dict)
    shared: list[Message] = field(default_factory=list)
    places: dict[Client, OwnPlace | None] = field(default_factory=dict)
    due_at: float = 0


class TournamentFeed:
    def __init__(self, runtime: Runtime, limits: TournamentLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._limiter = runtime.limiter
        self._pages: dict[str, _Page] = {}
        self._watching: dict[Client, str] = {}
        self._arrival = asyncio.Event()

    def watch(self, peer: Peer, request: WatchTournament) -> None:
        self.leave(peer)
        if request.tournament:
            self._limiter.spend(self._limits.watches_per_address, peer.address)
            self._watching[peer] = request.tournament
            self._pages.setdefault(request.tournament, _Page()).newcomers[peer] = (peer, request)
            self._arrival.set()

    def leave(self, client: Client) -> None:
        if tournament_id := self._watching.pop(client, None):
            page = self._pages[tournament_id]
            page.audience.clients.discard(client)
            page.newcomers.pop(client, None)
            page.places.pop(client, None)
            if not (page.audience.clients or page.newcomers):
                del self._pages[tournament_id]

    async def run(self) -> None:
        await every(min(NEWCOMERS_S, self._limits.feed_s), self._update_all)

    async def _update_all(self) -> None:
        loop = asyncio.get_running_loop()
        if not any(page.newcomers for page in self._pages.values()):
            soonest = min((page.due_at for page in self._pages.values()), default=float("inf"))
            await sleep_until_set(min(soonest - loop.time(), 3_600), self._arrival)
        for tournament_id, page in list(self._pages.items()):
            if (due := page.due_at <= loop.time()) or page.newcomers:
                await self._update(tournament_id, page, everyone=due)

    async def _update(self, tournament_id: str, page: _Page, *, everyone: bool) -> None:
        """Between two updates to everyone, newcomers get what the others have, and their place."""
        arrived = dict(page.newcomers)
        clients = [*arrived, *(page.audience.clients if everyone else ())]
        viewer_ids = {client.player.id for client in clients if client.player}
        try:
            async with self._database.read() as connection:
                row = await tournaments.get(connection, tournament_id)
                (summary,) = await summaries(connection, [row])
                entered = await field_of(connection, row, SHOWN, viewer_ids)
        except Refused as refused:
            if refused.problem.code != "not_found":
                raise
            for peer, request in list(page.newcomers.values()):
                peer.refuse(refused.problem, request)
                self.leave(peer)
            page.due_at = float("inf")
            return
        if everyone:
            standings = StandingsChanged(
                row.id, entered.players, entered.standings, entered.pairings, entered.top_game
            )
            shared = [TournamentChanged(summary), standings]
            for message in shared:
                if message not in page.shared:
                    page.audience.send(message)
            page.shared = shared
            rest_s = float("inf") if row.due_at is None else self._limits.feed_s
            page.due_at = asyncio.get_running_loop().time() + rest_s
        whole = [encode(message) for message in page.shared]
        for client in clients:
            if client in arrived and client in page.newcomers:
                del page.newcomers[client]
                page.audience.clients.add(client)
                for data in whole:
                    client.send(data)
            own = entered.places.get(client.player.id) if client.player else None
            if client in page.audience.clients and page.places.get(client, ()) != own:
                page.places[client] = own
                client.send(encode(PlaceChanged(row.id, own)))
