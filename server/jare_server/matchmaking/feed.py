"""The lobby as its visitors see it: built once a second for the whole node, in a capped size."""

import asyncio
import heapq
import time
from collections import Counter
from itertools import islice

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.players import player_views
from jare_server.games.messages import GameSummary
from jare_server.games.queries import games as game_rows
from jare_server.games.room import Room
from jare_server.games.rooms import Rooms
from jare_server.games.summaries import summaries
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every, sleep_until_set
from jare_server.web.audience import Audience
from jare_server.web.hub import Client, Hub, encode

from .census import GAMES_SHOWN, PLAYERS_SAMPLED, Census, GameRank, combined
from .messages import LobbyChanged, LobbyState, Pool
from .pairing import POOL_CLOCKS
from .queries import censuses
from .queries import seeks as seek_rows
from .seek_views import seek_view, slow_seeks_in_lobby
from .seeks import Seeks

REFRESH_S = 1.0
SEEKS_SHOWN = 15
PLAYERS_SHOWN = 20
# The small boards are redrawn at this pace, so that moves alone do not resend them.
BOARDS_S = 5.0


class LobbyFeed:
    def __init__(self, runtime: Runtime, hub: Hub, rooms: Rooms, seeks: Seeks) -> None:
        self._runtime = runtime
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._hub = hub
        self._rooms = rooms
        self._seeks = seeks
        self._audience = Audience()
        self._latest: LobbyState | None = None
        self._first_watcher = asyncio.Event()
        self._reported: Census | None = None
        self._boards: tuple[list[str], float, list[GameSummary]] = ([], 0.0, [])

    async def watch(self, client: Client) -> None:
        if self._latest:
            client.send(encode(self._latest))
        else:
            self._first_watcher.set()
        self._audience.clients.add(client)

    async def unwatch(self, client: Client) -> None:
        self._audience.clients.discard(client)

    async def run(self) -> None:
        await every(0, self._refresh_in_turn)

    async def _refresh_in_turn(self) -> None:
        await sleep_until_set(REFRESH_S, self._first_watcher)
        try:
            await self._refresh()
        finally:
            self._first_watcher.clear()

    async def _refresh(self) -> None:
        """Tells the other nodes who is here, and the watchers whatever has changed."""
        others = self._heartbeat.peers
        if not self._audience.clients:
            self._latest = None
            if not others:
                return
        census = self._census()
        if others and census != self._reported:
            async with self._database.write() as connection:
                await censuses.report(connection, self._heartbeat.node_id, census)
            self._reported = census
        if not self._audience.clients:
            return
        async with self._database.read() as connection:
            elsewhere = await censuses.on_nodes(connection, others) if others else []
            state = await self._state(connection, combined([census, *elsewhere]))
        if state != self._latest:
            # Every watcher has `_latest` if there is one, so all need the same news.
            self._audience.send(_changes(self._latest, state) if self._latest else state)
            self._latest = state

    async def _state(self, connection: AsyncConnection, census: Census) -> LobbyState:
        seeks = await seek_rows.newest(connection, self._heartbeat.live_nodes, SEEKS_SHOWN)
        people = await player_views(connection, {*census.players, *(seek.player for seek in seeks)})
        online = [people[player] for player in census.players if player in people]
        online.sort(key=lambda player: (player.kind == "guest", player.name.casefold()))
        games = await self._games(connection, [rank.game_id for rank in census.games])
        return LobbyState(
            online=census.online,
            playing=census.playing,
            seeking=census.seeking,
            players=online[:PLAYERS_SHOWN],
            pools=[Pool(*pool) for pool in census.pools],
            seeks=[seek_view(s, people[s.player]) for s in reversed(seeks) if s.player in people],
            games=games,
            featured=games[0].id if games else None,
            slow_seeks=await slow_seeks_in_lobby(connection, self._heartbeat.now()),
        )

    async def _games(self, connection: AsyncConnection, ids: list[str]) -> list[GameSummary]:
        drawn_ids, drawn_at, games = self._boards
        if ids != drawn_ids or (ids and time.monotonic() - drawn_at > BOARDS_S):
            games = await summaries(self._runtime, await game_rows.in_progress(connection, ids))
            self._boards = (ids, time.monotonic(), games)
        return games

    def _census(self) -> Census:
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
            r for r in self._rooms.watched if r.watchers.at_board and r.game.status == "playing"
        ]
        public = (_rank(room) for room in live if room.game.policy.opponent != "self")
        return Census(
            online=len(players) + anonymous,
            playing=len({player for room in live for player in room.watchers.at_board}),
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
        slow_seeks=None if new.slow_seeks == old.slow_seeks else new.slow_seeks,
    )


def _rank(room: Room) -> GameRank:
    game = room.game
    strength = sum(seat.rating or 0 for seat in room.seats if seat)
    return GameRank(game.policy.opponent == "computer", -strength, game.terms.at, room.id)
