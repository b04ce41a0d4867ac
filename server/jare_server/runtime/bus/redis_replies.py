"""Reads Redis's replies in bulk, since a busy node gets three for each move."""

from typing import Any

from redis import RedisError, ResponseError
from redis._parsers.hiredis import NOT_ENOUGH_DATA
from redis.asyncio.connection import AbstractConnection as Connection


async def read_replies(connection: Connection) -> list[Any]:
    """Waits for one reply, and gives it with all that came along. A refusal is its error.

    The client library passes each reply through three coroutines, which costs more than
    parsing it does. So the rest are taken straight from its hiredis parser.
    """
    try:
        replies = [await connection.read_response()]
    except ResponseError as refusal:
        replies = [refusal]
    reader = connection._parser._reader  # type: ignore[attr-defined]
    while (reply := reader.gets()) is not NOT_ENOUGH_DATA:
        if isinstance(reply, RedisError) and not isinstance(reply, ResponseError):
            raise reply
        replies.append(reply)
    return replies
