"""Tokens, which are stored only as digests."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.vocabulary import PlayerKind

from ..tables import players, tokens

TokenKind = Literal["session", "api"]


class Token(NamedTuple):
    id: str
    digest: str
    player_id: str
    kind: TokenKind
    label: str
    created_at: int
    expires_at: int


class Holder(NamedTuple):
    """A live token, and its player."""

    id: str
    name: str
    kind: PlayerKind
    banned_at: int | None
    token_id: str
    token_kind: TokenKind
    expires_at: int


_HOLDERS = (
    select(
        *players.c["id", "name", "kind", "banned_at"],
        *tokens.c["id", "kind", "expires_at"],
    )
    .join(tokens)
    .where(tokens.c.expires_at > bindparam("now"))
)
_BY_DIGEST = _HOLDERS.add_columns(tokens.c.digest).where(
    tokens.c.digest.in_(bindparam("digests", expanding=True))
)
_CHANGED = union(
    select(players.c.id).where(players.c.changed_at > bindparam("since")),
    select(tokens.c.player_id).where(
        tokens.c.expires_at.between(bindparam("since"), bindparam("now"))
    ),
)


async def by_digest(
    connection: AsyncConnection, digests: Sequence[str], now: int
) -> list[Holder | None]:
    """In order, with None for a token that is not live."""
    result = await connection.execute(_BY_DIGEST, {"digests": digests, "now": now})
    found = {row[-1]: Holder(*row[:-1]) for row in result.all()}
    return [found.get(digest) for digest in digests]


async def holders(
    connection: AsyncConnection, token_ids: Collection[str], now: int
) -> dict[str, Holder]:
    """By token id, for those that are still live."""
    result = await connection.execute(_HOLDERS.where(tokens.c.id.in_(token_ids)), {"now": now})
    return {found.token_id: found for found in map(Holder._make, result.all())}


async def changed_players(connection: AsyncConnection, since: int, now: int) -> set[str]:
    """Those who have changed, lost a token or had one expire in that time."""
    return set((await connection.execute(_CHANGED, {"since": since, "now": now})).scalars())


async def of_player(connection: AsyncConnection, player_id: str, now: int) -> list[Token]:
    """The live ones, newest first."""
    query = (
        select(tokens)
        .where(tokens.c.player_id == player_id, tokens.c.expires_at > now)
        .order_by(tokens.c.created_at.desc())
    )
    return [Token(**row) for row in (await connection.execute(query)).mappings()]


async def add(connection: AsyncConnection, token: Token) -> None:
    await connection.execute(insert(tokens), token._asdict())


async def rekey(connection: AsyncConnection, token_id: str, digest: str) -> None:
    """Gives a token a new secret. Its sockets know it by its id, so they stay open."""
    await connection.execute(update(tokens).where(tokens.c.id == token_id).values(digest=digest))


async def remove(connection: AsyncConnection, token_ids: Collection[str]) -> None:
    await connection.execute(delete(tokens).where(tokens.c.id.in_(token_ids)))


async def extend(connection: AsyncConnection, token_ids: Collection[str], until: int) -> None:
    statement = update(tokens).where(tokens.c.id.in_(token_ids)).values(expires_at=until)
    await connection.execute(statement)
