"""Seeks for slow games. They belong to no socket or node, and most pair as they are posted."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.blocks import blocked_by_either
from jare_server.accounts.standing import check_unblocked
from jare_server.errors import Refused
from jare_server.games.events import Created
from jare_server.games.feature import GamesFeature
from jare_server.games.messages import Paired, Snapshot
from jare_server.games.starter import arrange
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import VariantId

from .eligibility import check_may_be_rated, check_may_seek, check_may_take, seek_gone
from .limits import MatchmakingLimits
from .messages import NewSlowSeek, PostedSeek, SlowSeeks
from .pairing import Match, Seek
from .queries import slow_seeks as rows
from .queries.sides import extra_whites
from .queries.slow_seeks import SlowSeekRow
from .seek_views import slow_seeks_of
from .seekers import SIDES_REMEMBERED_MS, read_seekers

# How many suitable seeks are tried, in case their players have no room for another game.
CANDIDATES = 50
EXPIRE_BATCH = 500


class SlowSeekService:
    def __init__(
        self, runtime: Runtime, limits: MatchmakingLimits, outbox: Outbox, games: GamesFeature
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._limiter = runtime.limiter
        self._outbox = outbox
        self._games = games
        self._last_retried = ""

    async def own(self, player_id: str) -> SlowSeeks:
        async with self._database.read() as connection:
            found = await slow_seeks_of(connection, [player_id], self._heartbeat.now())
        return SlowSeeks(found[player_id])

    async def post(self, player_id: str, address: str, request: NewSlowSeek) -> PostedSeek:
        """Starts a game with the suitable seek that has waited longest, or else waits."""
        await self._admit(player_id, address)
        self._limiter.spend(self._limits.slow_seeks_per_address, address)
        async with self._transaction() as transaction:
            connection, now = transaction.connection, transaction.now
            seek = SlowSeekRow(
                new_id(),
                player_id,
                list(dict.fromkeys(request.variants)),
                request.days_per_move,
                request.rated,
                request.side,
                now + self._limits.slow_seek_open_ms,
            )
            await _check_may_play(transaction, seek)
            await rows.lock_pairing(connection)
            if game_id := await self._pair(transaction, seek, address):
                return PostedSeek(seek.id, game_id)
            waiting = len(await rows.of_players(connection, [player_id], now))
            self._limiter.cap(
                waiting, self._limits.slow_seeks_of_a_player, "too_many_seeks", "slow seeks"
            )
            await rows.add(connection, seek)
            await self._outbox.state_changed(transaction, [player_id])
        return PostedSeek(seek.id, None)

    async def accept(
        self, player_id: str, address: str, seek_id: str, variant: VariantId | None
    ) -> Snapshot:
        await self._admit(player_id, address)
        async with self._transaction() as transaction:
            connection = transaction.connection
            await rows.lock_pairing(connection)
            seek = await rows.find(connection, seek_id, transaction.now)
            if not seek:
                raise seek_gone()
            variant = variant or seek.variants[0]
            taker = seek._replace(player_id=player_id, side="random")
            await _check_may_play(transaction, taker)
            await _check_may_accept(connection, player_id, seek, variant)
            if await self._games.open.full_among(connection, [seek.player_id]):
                raise Refused("not_eligible", "That player has no room for another game.")
            if not await rows.take(connection, seek.id, seek.player_id):
                raise seek_gone()
            game_id = await self._start(transaction, seek, taker, variant, address)
        return await self._games.rooms.snapshot(game_id)

    async def pair_waiting(self) -> None:
        """Looks again for the next few seeks' opponents, and so in time for every seek's.

        Two that suit each other wait while their players have a slow game together, a block, or
        no room for another game. Going round finds them whichever of those has passed.
        """
        most = self._limits.slow_seeks_at_once
        async with self._database.read() as connection:
            seeks = await rows.after(connection, self._last_retried, self._heartbeat.now(), most)
        self._last_retried = seeks[-1].id if len(seeks) == most else ""
        for seek in seeks:
            with suppress(Refused):
                await self._retry(seek)

    async def withdraw(self, player_id: str, seek_id: str) -> None:
        self._limiter.spend(self._limits.seeks_per_player, player_id)
        async with self._transaction() as transaction:
            if not await rows.take(transaction.connection, seek_id, player_id):
                raise seek_gone()
            await self._outbox.state_changed(transaction, [player_id])

    async def withdraw_all_of(self, player_id: str) -> None:
        async with self._database.write() as connection:
            await rows.erase(connection, player_id)

    async def expire(self) -> None:
        async with self._transaction() as transaction:
            connection, now = transaction.connection, transaction.now
            if player_ids := await rows.take_expired(connection, now, EXPIRE_BATCH):
                await self._outbox.state_changed(transaction, player_ids)

    async def _admit(self, player_id: str, address: str) -> None:
        self._heartbeat.check_all_read(2)
        self._limiter.spend(self._limits.seeks_per_player, player_id)
        self._limiter.spend(self._limits.seeks_per_address, address)
        await self._games.open.check(player_id)

    async def _retry(self, seek: SlowSeekRow) -> None:
        now = self._heartbeat.now()
        since = now - self._limits.slow_repeat_after_ms
        # Nearly always nobody suits, and that is found out with no lock and no write.
        async with self._database.read() as connection:
            if not await rows.suiting(connection, seek, [seek.player_id], now, 1):
                return
            recent = await rows.slow_opponents_since(connection, seek.player_id, since)
            if not await self._opponents_for(connection, seek, now, recent):
                return
        async with self._transaction() as transaction:
            connection = transaction.connection
            await rows.lock_pairing(connection)
            if (
                await self._games.open.full_among(connection, [seek.player_id])
                or not await rows.take(connection, seek.id, seek.player_id)
                or not await self._pair(transaction, seek, None, recent)
            ):
                raise seek_gone()  # Rolls back, so a seek that was taken waits on.

    async def _pair(
        self,
        transaction: Transaction,
        seek: SlowSeekRow,
        address: str | None,
        recent: Collection[str] = (),
    ) -> str | None:
        """Starts a game with the seek that has waited longest, and gives its id, if any suits."""
        connection = transaction.connection
        for other in await self._opponents_for(connection, seek, transaction.now, recent):
            if await rows.take(connection, other.id, other.player_id):
                variant = next(variant for variant in other.variants if variant in seek.variants)
                return await self._start(transaction, other, seek, variant, address)
        return None

    async def _opponents_for(
        self, connection: AsyncConnection, seek: SlowSeekRow, now: int, recent: Collection[str]
    ) -> list[SlowSeekRow]:
        avoided = {
            seek.player_id,
            *recent,
            *await blocked_by_either(connection, seek.player_id),
            *await rows.slow_opponents(connection, seek.player_id),
        }
        found = await rows.suiting(connection, seek, avoided, now, CANDIDATES)
        full = await self._games.open.full_among(connection, [other.player_id for other in found])
        return [other for other in found if other.player_id not in full]

    async def _start(
        self,
        transaction: Transaction,
        first: SlowSeekRow,
        second: SlowSeekRow,
        variant: VariantId,
        address: str | None,
    ) -> str:
        now, player_ids = transaction.now, (first.player_id, second.player_id)
        whites = await extra_whites(transaction.connection, player_ids, now - SIDES_REMEMBERED_MS)
        one, other = (
            Seek(it.id, it.player_id, now, {}, side=it.side, extra_whites=whites[it.player_id])
            for it in (first, second)
        )
        white, black = arrange(Match(one, other, variant).side, *player_ids)
        terms = Created(
            now, variant, "seek", white, black, None, first.rated, days_per_move=first.days_per_move
        )
        game = await self._games.starter.start_game(transaction, terms, address=address)
        await self._outbox.send(transaction, player_ids, Paired(game.id))
        return game.id


async def _check_may_play(transaction: Transaction, seek: SlowSeekRow) -> None:
    [seeker] = await read_seekers(transaction.connection, [seek.player_id], transaction.now)
    player = check_may_seek(seeker, transaction.now)
    if seek.rated:
        check_may_be_rated(seek.days_per_move, player)


async def _check_may_accept(
    connection: AsyncConnection, player_id: str, seek: SlowSeekRow, variant: VariantId
) -> None:
    check_may_take(player_id, seek.player_id, variant, seek.variants)
    await check_unblocked(connection, player_id, seek.player_id)
    if seek.player_id in await rows.slow_opponents(connection, player_id):
        raise Refused("not_eligible", "You are already playing a slow game with that player.")
