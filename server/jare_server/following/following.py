"""Following and unfollowing. It needs no consent, since a profile already shows who is online."""

from collections.abc import Collection

from jare_server.accounts.queries.players import lock
from jare_server.accounts.standing import check_is_another, check_standing, check_unblocked
from jare_server.errors import Refused
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.web.hub import Hub

from . import queries
from .limits import FollowingLimits
from .messages import Followed, FollowedPlayers


class Following:
    def __init__(self, runtime: Runtime, limits: FollowingLimits, hub: Hub, outbox: Outbox) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter
        self._transaction = runtime.transaction
        self._hub = hub
        self._outbox = outbox

    async def followed(self, player_id: str) -> FollowedPlayers:
        async with self._database.read() as connection:
            found = (await queries.followed_by(connection, [player_id]))[player_id]
        online = await self._hub.online([p.id for p in found], self._heartbeat.live_nodes)
        return FollowedPlayers([Followed(p.id, p.name, p.kind, p.id in online) for p in found])

    async def follow(self, player_id: str, other_id: str) -> None:
        self._limiter.spend(self._limits.changes, player_id)
        async with self._transaction() as transaction:
            connection = transaction.connection
            check_standing(await lock(connection, player_id))
            other = await check_is_another(connection, player_id, other_id)
            if other.kind == "guest" or other.banned_at is not None:
                raise Refused("not_eligible", "A guest or a banned player cannot be followed.")
            await check_unblocked(connection, player_id, other_id)
            followed = (await queries.followed_by(connection, [player_id]))[player_id]
            others = sum(player.id != other_id for player in followed)
            self._limiter.cap(others, self._limits.max_followed, "forbidden", "followed players")
            await queries.follow(connection, player_id, other_id)
            await self._outbox.state_changed(transaction, [player_id])

    async def unfollow(self, player_id: str, other_id: str) -> None:
        self._limiter.spend(self._limits.changes, player_id)
        async with self._transaction() as transaction:
            await queries.unfollow(transaction.connection, player_id, other_id)
            await self._outbox.state_changed(transaction, [player_id])

    async def blocks_changed(self, transaction: Transaction, player_ids: Collection[str]) -> None:
        if await queries.drop_blocked(transaction.connection, player_ids):
            await self._outbox.state_changed(transaction, player_ids)

    async def drop_followers(self, player_id: str) -> None:
        """Takes a player who is banned, or is about to be erased, off everyone's list."""
        async with self._transaction() as transaction:
            if followers := await queries.followers_of(transaction.connection, player_id):
                await queries.drop_followers(transaction.connection, player_id)
                await self._outbox.state_changed(transaction, followers)
