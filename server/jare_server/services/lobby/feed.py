"""The lobby as its visitors see it: built once a second for the whole node, in a capped size."""

import asyncio
import heapq
import time
from collections import Counter
from itertools import islice

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.crowd import GAMES_SHOWN, PLAYERS_SAMPLED, Billing, Crowd, combined
from jare_server.domain.pairing import POOL_CLOCKS
from jare_server.protocol.lobby import LobbyChanged, LobbyState, Pool
from jare_server.protocol.shapes import GameSummary
from jare_server.store import crowds
from jare_server.store import games as game_rows
from jare_server.store import seeks as seek_rows
from jare_server.store.database import Database
from jare_server.store.seats import player_views
from jare_server.tasks import doze, every

from ..heartbeat import Heartbeat
from ..hub import Client, Hub, encode
from ..room import Room
from ..rooms import Rooms
from ..summaries import summaries
from .seeks import Seeks, seek_view

REFRESH_S = 1.0
SEEKS_SHOWN = 15
PLAYERS_SHOWN = 20
# The small boards are redrawn at this pace, so that moves alone do not resend them.
BOARDS_S = 5.0


class Feed:
    def __init__(
        self, database: Database, heartbeat: Heartbeat, hub: Hub, rooms: Rooms, seeks: Seeks
    ) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._hub = hub
        self._rooms = rooms
        self._seeks = seeks
        self._watchers: set[Client] = set()
        self._latest: LobbyState | None = None
        self._first_watcher = asyncio.Event()
        self._reported: Crowd | None = None
        self._boards: tuple[list[str], float, list[GameSummary]] = ([], 0.0, [])

    def watch(self, client: Client) -> None:
        if self._latest:
            client.send(encode(self._latest))
        else:
            self._first_watcher.set()
        self._watchers.add(client)

    def unwatch(self, client: Client) -> None:
        self._watchers.discard(client)

    async def run(self) -> None:
        await every(0, self._refresh_in_turn)

    async def _refresh_in_turn(self) -> None:
        await doze(REFRESH_S, self._first_watcher)
        try:
            await self._refresh()
        finally:
            self._first_watcher.clear()

    async def _refresh(self) -> None:
        """Tells the other nodes who is here, and the watchers whatever has changed."""
        others = self._heartbeat.peers
        if not self._watchers:
            self._latest = None
            if not others:
                return
        crowd = self._crowd()
        if others and crowd != self._reported:
            async with self._database.write() as connection:
                await crowds.report(connection, self._heartbeat.node_id, crowd)
            self._reported = crowd
        if not self._watchers:
            return
        async with self._database.read() as connection:
            elsewhere = await crowds.on_nodes(connection, others) if others else []
            state = await self._state(connection, combined([crowd, *elsewhere]))
        if state != self._latest:
            # Every watcher has `_latest` if there is one, so all need the same news.
            data = encode(_changes(self._latest, state) if self._latest else state)
            self._latest = state
            for client in self._watchers:
                client.send(data)

    async def _state(self, connection: AsyncConnection, crowd: Crowd) -> LobbyState:
        seeks = await seek_rows.newest(connection, self._heartbeat.live_nodes, SEEKS_SHOWN)
        people = await player_views(connection, {*crowd.players, *(seek.player for seek in seeks)})
        online = [people[player] for player in crowd.players if player in people]
        online.sort(key=lambda player: (player.kind == "guest", player.name.casefold()))
        games = await self._games(connection, [billing.game_id for billing in crowd.games])
        return LobbyState(
            online=crowd.online,
            playing=crowd.playing,
            seeking=crowd.seeking,
            players=online[:PLAYERS_SHOWN],
            pools=[Pool(*pool) for pool in crowd.pools],
            seeks=[seek_view(s, people[s.player]) for s in reversed(seeks) if s.player in people],
            games=games,
            featured=games[0].id if games else None,
        )

    async def _games(self, connection: AsyncConnection, ids: list[str]) -> list[GameSummary]:
        drawn_ids, drawn_at, games = self._boards
        if ids != drawn_ids or (ids and time.monotonic() - drawn_at > BOARDS_S):
            games = await summaries(connection, await game_rows.in_progress(connection, ids))
            self._boards = (ids, time.monotonic(), games)
        return games

    def _crowd(self) -> Crowd:
        """From memory alone. A visitor who is not yet a guest counts by the socket."""
        players, seeks = self._hub.players, self._seeks.held
        anonymous = len(self._hub.clients) - sum(map(len, players.values()))
        accounts = (
            client.player.id
            for client in self._hub.clients
            if client.player and client.player.kind != "guest"
        )
        sample = [*islice(accounts, PLAYERS_SAMPLED), *islice(players, PLAYERS_SAMPLED)]
        pools = Counter(
            (variant, seek.time_control, seek.rated)
            for seek in seeks
            if seek.time_control and seek.time_control in POOL_CLOCKS
            for variant in seek.strengths
        )
        live = [
            r for r in self._rooms.watched if r.audience.at_board and r.game.status == "playing"
        ]
        public = (_billing(room) for room in live if room.game.terms.source != "self")
        return Crowd(
            online=len(players) + anonymous,
            playing=len({player for room in live for player in room.audience.at_board}),
            seeking=len(seeks),
            players=list(dict.fromkeys(sample))[:PLAYERS_SAMPLED],
            pools=[(*pool, waiting) for pool, waiting in pools.items()],
            games=heapq.nsmallest(GAMES_SHOWN, public),
        )


def _changes(old: LobbyState, new: LobbyState) -> LobbyChanged:
    return LobbyChanged(
        online=new.online,
        playing=new.playing,
        seeking=new.seeking,
        featured=new.featured,
        players=None if new.players == old.players else new.players,
        pools=None if new.pools == old.pools else new.pools,
        games=None if new.games == old.games else new.games,
        seeks_gone=[seek.id for seek in old.seeks if seek not in new.seeks],
        seeks_new=[seek for seek in new.seeks if seek not in old.seeks],
    )


def _billing(room: Room) -> Billing:
    terms = room.game.terms
    strength = sum(seat.rating or 0 for seat in room.seats if seat)
    return Billing(terms.source == "computer", -strength, terms.at, room.id)
