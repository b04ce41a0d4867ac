"""Whole logs, each as one value, so that neither a long log's reader nor the node loops over it."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

ANY_LENGTH = 2**31 - 1


class WholeLog(NamedTuple):
    """`content` is a packed log, or a text with an encoded event on each line.

    It is None if the log was too long to be read.
    """

    events: int
    content: str | bytes | None

    @property
    def has_gap(self) -> bool:
        """Whether it was read, and some of the events before its last are missing."""
        return isinstance(self.content, str) and self.content.count("\n") + 1 != self.events


# One statement reads both forms, so a log that is being packed is seen whole in one or the other.
_STATEMENTS = {
    "postgresql": text(
        "SELECT head + 1,"
        " CASE WHEN head < :most THEN (SELECT data FROM packed_logs WHERE game_id = id) END,"
        " CASE WHEN head < :most AND packed IS NULL THEN"
        "  (SELECT string_agg(data, chr(10) ORDER BY seq) FROM events WHERE game_id = id) END"
        " FROM json_array_elements_text(CAST(CAST(:ids AS text) AS json))"
        " WITH ORDINALITY AS wanted (id, number),"
        " LATERAL (SELECT max(head) AS packed,"
        "  coalesce(max(head), (SELECT max(seq) FROM events WHERE game_id = id)) AS head"
        "  FROM packed_logs WHERE game_id = id) AS last"
        " ORDER BY number"
    ),
    "sqlite": text(
        "SELECT head + 1, CASE WHEN head < :most THEN packed END,"
        " CASE WHEN head < :most AND packed IS NULL THEN (SELECT group_concat(data, char(10))"
        "  FROM (SELECT data FROM events WHERE game_id = value ORDER BY seq)) END"
        " FROM (SELECT key, value, data AS packed,"
        "  coalesce(head, (SELECT max(seq) FROM events WHERE game_id = value)) AS head"
        "  FROM json_each(:ids) LEFT JOIN packed_logs ON game_id = value)"
        " ORDER BY key"
    ),
}


async def whole_logs(
    connection: AsyncConnection, game_ids: Sequence[str], most: int = ANY_LENGTH
) -> list[WholeLog | None]:
    """Each game's log, or None for no such game. One of over `most` events is only measured."""
    parameters = {"ids": msgspec.json.encode(game_ids).decode(), "most": most}
    rows = await connection.execute(_STATEMENTS[connection.dialect.name], parameters)
    return [WholeLog(length, packed or lines) if length else None for length, packed, lines in rows]


_INSERTS = {
    "postgresql": text(
        "INSERT INTO events (game_id, seq, data) SELECT :id, number - 1, data"
        " FROM json_array_elements_text(CAST(CAST(:log AS text) AS json))"
        " WITH ORDINALITY AS log (data, number)"
    ),
    "sqlite": text(
        "INSERT INTO events (game_id, seq, data) SELECT :id, key, value FROM json_each(:log)"
    ),
}


async def store_rows(connection: AsyncConnection, game_id: str, lines: Sequence[str]) -> None:
    """Stores a new game's encoded events, in one statement."""
    log = msgspec.json.encode(lines).decode()
    await connection.execute(_INSERTS[connection.dialect.name], {"id": game_id, "log": log})
