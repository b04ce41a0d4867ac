"""The rows of the site's keys and of subscriptions."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.tables import players, tokens
from jare_server.runtime.database import upsert

from .tables import push_keys
from .tables import push_subscriptions as subscriptions


class SiteKeys(NamedTuple):
    private_pem: str
    public_pem: str
    application_key: str


class Subscription(NamedTuple):
    token_id: str
    player_id: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    muted: str
    site: str
    created_at: int
    paused_until: int = 0

    def wants(self, kind: str) -> bool:
        return kind not in self.muted.split()


async def site_keys(connection: AsyncConnection) -> SiteKeys | None:
    row = (await connection.execute(select(*push_keys.c[SiteKeys._fields]))).first()
    return SiteKeys(*row) if row else None


async def offer_site_keys(connection: AsyncConnection, keys: SiteKeys) -> None:
    """Stores them unless another node has stored its own."""
    statement = upsert(connection, push_keys).on_conflict_do_nothing()
    await connection.execute(statement, {"id": "vapid", **keys._asdict()})


async def put(connection: AsyncConnection, new: Subscription) -> None:
    """It replaces the session's subscription, and any other session's with the same address."""
    same_address = subscriptions.c.endpoint == new.endpoint
    own = subscriptions.c.token_id == new.token_id
    await connection.execute(delete(subscriptions).where(same_address != own))
    statement = upsert(connection, subscriptions)
    kept = ("token_id", "endpoint", "paused_until")
    fresh = {name: statement.excluded[name] for name in new._fields if name not in kept}
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["endpoint"], set_=fresh), new._asdict()
    )


async def of_players(connection: AsyncConnection, ids: Collection[str]) -> list[Subscription]:
    """Newest first."""
    query = select(subscriptions).where(subscriptions.c.player_id.in_(ids))
    result = await connection.execute(query.order_by(subscriptions.c.created_at.desc()))
    return [Subscription(*row) for row in result.all()]


async def signed_in(connection: AsyncConnection, token_id: str, now: int) -> Subscription | None:
    """The session's subscription, unless the session has expired or its player is banned."""
    query = (
        select(subscriptions)
        .select_from(subscriptions.join(tokens).join(players))
        .where(tokens.c.id == token_id, tokens.c.expires_at > now, players.c.banned_at.is_(None))
    )
    row = (await connection.execute(query)).first()
    return Subscription(*row) if row else None


async def pause(connection: AsyncConnection, endpoint: str, until: int) -> None:
    sooner = subscriptions.c.endpoint == endpoint, subscriptions.c.paused_until < until
    await connection.execute(update(subscriptions).where(*sooner).values(paused_until=until))


async def remove_address(connection: AsyncConnection, endpoint: str) -> None:
    await _remove(connection, subscriptions.c.endpoint == endpoint)


async def remove_sessions(connection: AsyncConnection, token_ids: Collection[str]) -> None:
    await _remove(connection, subscriptions.c.token_id.in_(token_ids))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    await _remove(connection, subscriptions.c.player_id == player_id)


async def _remove(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    await connection.execute(delete(subscriptions).where(which))
