"""A deleted account's name rests, so that nobody can at once return under it or pose as it."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.vocabulary import DAY_MS

from .hashing import digest
from .names import name_key
from .queries import sign_in_marks as marks

REST_DAYS = 30


async def rest_name(connection: AsyncConnection, name: str, now: int) -> None:
    await marks.put(connection, _key(name), now + REST_DAYS * DAY_MS)


async def check_not_resting(connection: AsyncConnection, name: str, now: int) -> None:
    if await marks.holds(connection, _key(name), now):
        message = f"That name was given up lately, and rests for {REST_DAYS} days."
        raise Refused("name_taken", message, cause="name_resting")


def _key(name: str) -> str:
    return digest(f"resting {name_key(name)}")
