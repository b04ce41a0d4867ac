"""A player's own data: taking a copy of it, and having it erased."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.game import fold
from jare_server.protocol.accounts import Export, NewReport
from jare_server.protocol.errors import Refused
from jare_server.protocol.lobby import ChatLine
from jare_server.protocol.shapes import Snapshot, instant
from jare_server.store import chat, conduct, players, ratings, tokens
from jare_server.store import log as game_log
from jare_server.store.database import Database, Unavailable
from jare_server.store.seats import Seating, seats

from .. import views
from ..heartbeat import Heartbeat
from ..hub import Identity, encode
from ..limits import Limits, Rate
from ..rooms import Rooms
from .forfeit import forfeit_games
from .revocations import Revocations
from .sessions import token_view

EXPORTS = Rate("exports", burst=5, per_second=1 / 600)
GAMES_AT_ONCE = 5


class PersonalData:
    def __init__(
        self,
        database: Database,
        heartbeat: Heartbeat,
        rooms: Rooms,
        revocations: Revocations,
        limits: Limits,
    ) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._rooms = rooms
        self._revocations = revocations
        self._limits = limits

    async def export(self, player: Identity) -> AsyncIterator[bytes]:
        """An `Export` as JSON, in pieces. Any refusal comes before the first of them."""
        self._limits.spend(EXPORTS, player.id)
        async with self._database.read() as connection:
            rest = await _all_but_games(connection, player, self._heartbeat.now())
            game_ids = await players.game_ids(connection, player.id)
        return self._with_games(rest, game_ids)

    async def delete(self, player: Identity) -> None:
        """Games end first, while there is still a rating for the opponent to win points from."""
        await forfeit_games(self._database, self._rooms, player.id)
        async with self._database.write() as connection:
            await players.erase(connection, player.id, self._heartbeat.now())
        await self._revocations.announce(player.id)
        # A seek may have been paired meanwhile. Failing this, its deadline ends that game.
        with suppress(Unavailable):
            await forfeit_games(self._database, self._rooms, player.id)

    async def _with_games(self, rest: Export, game_ids: Sequence[str]) -> AsyncIterator[bytes]:
        # The games are the last field, so their list can be left open and filled in.
        yield encode(rest).removesuffix(b"]}")
        comma = b""
        for start in range(0, len(game_ids), GAMES_AT_ONCE):
            if snapshots := await self._snapshots(game_ids[start : start + GAMES_AT_ONCE]):
                yield comma + b",".join(map(encode, snapshots))
                comma = b","
        yield b"]}"

    async def _snapshots(self, game_ids: Sequence[str]) -> list[Snapshot]:
        async with self._database.read() as connection:
            logs = await game_log.read_many(connection, game_ids)
        # An imported game may have thousands of moves, and live ones must not wait for its fold.
        states = await asyncio.to_thread(lambda: [fold(id, log) for id, log in logs.items()])
        async with self._database.read() as connection:
            named = await seats(connection, [Seating.of(game) for game in states])
        now = self._heartbeat.now()
        return [
            views.snapshot(Snapshot, game, pair, now)
            for game, pair in zip(states, named, strict=True)
        ]


async def _all_but_games(connection: AsyncConnection, caller: Identity, now: int) -> Export:
    if not (player := await players.by_id(connection, caller.id)):
        raise Refused("not_found", "There is no such player.")
    rated = await ratings.of_player(connection, player.id, now)
    said: dict[str, list[ChatLine]] = {}
    for game_id, line in await chat.written_by(connection, player.id):
        said.setdefault(game_id, []).append(line)
    return Export(
        player=player.view,
        created_at=instant(player.created_at),
        muted_until=instant(player.muted_until) if player.muted_until else None,
        ratings=rated,
        rating_history={v: await ratings.history(connection, player.id, v, None) for v in rated},
        tokens=[token_view(t, caller) for t in await tokens.of_player(connection, player.id, now)],
        blocks=await conduct.blocked_by(connection, player.id),
        reports=[
            NewReport(report.player_id, report.reason, report.game_id, report.text)
            for report in await conduct.reports_by(connection, player.id)
        ],
        chat=said,
        games=[],
    )
