"""The queries on a club's settings and invitations."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, and_, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert

from .messages import Club
from .tables import club_settings, invitations


class Invitation(NamedTuple):
    id: str
    label: str
    uses: int
    max_uses: int
    created_at: int
    expires_at: int
    revoked_at: int | None = None


async def club(connection: AsyncConnection) -> Club:
    rows = await connection.execute(select(club_settings))
    return msgspec.convert({row.name: json.loads(row.value) for row in rows}, Club)


async def store(connection: AsyncConnection, fields: Mapping[str, object]) -> None:
    for name in sorted(fields):
        value = {"value": json.dumps(fields[name])}
        statement = upsert(connection, club_settings).values(name=name, **value)
        await connection.execute(
            statement.on_conflict_do_update(index_elements=["name"], set_=value)
        )


def _is_open(now: int) -> ColumnElement[bool]:
    row = invitations.c
    return and_(row.revoked_at.is_(None), row.expires_at > now, row.uses < row.max_uses)


async def add_invitation(connection: AsyncConnection, invitation: Invitation) -> None:
    await connection.execute(insert(invitations), invitation._asdict())


async def count_open(connection: AsyncConnection, now: int) -> int:
    return (await connection.execute(select(func.count()).where(_is_open(now)))).scalar_one()


async def all_invitations(connection: AsyncConnection, now: int) -> list[Invitation]:
    """The open ones first, and then the newest."""
    query = select(invitations).order_by(_is_open(now).desc(), invitations.c.created_at.desc())
    return [Invitation(*row) for row in await connection.execute(query)]


async def forget_all_but(connection: AsyncConnection, now: int, most: int) -> None:
    if surplus := [each.id for each in (await all_invitations(connection, now))[most:]]:
        await connection.execute(delete(invitations).where(invitations.c.id.in_(surplus)))


async def find_invitation(connection: AsyncConnection, id: str) -> Invitation | None:
    row = (await connection.execute(select(invitations).where(invitations.c.id == id))).first()
    return Invitation(*row) if row else None


async def use_invitation(connection: AsyncConnection, id: str, now: int) -> bool:
    """One statement, so that two people cannot both take the last place."""
    statement = update(invitations).where(invitations.c.id == id, _is_open(now))
    return (await connection.execute(statement.values(uses=invitations.c.uses + 1))).rowcount == 1


async def revoke_invitation(connection: AsyncConnection, id: str, now: int) -> None:
    await connection.execute(
        update(invitations).where(invitations.c.id == id).values(revoked_at=now)
    )
