"""What the clients sent and were told, and what the database holds, as plain data."""

import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import asyncpg

from jare_server.games.packing import unpack

Json = dict[str, Any]


class Violation(NamedTuple):
    kind: str
    subject: str
    detail: str


@dataclass
class Transcript:
    """One game from the outside. Each of `sockets` is one connection's messages, in order.

    A message's `in_doubt` says that it came during a failover, which may have taken it back.
    """

    in_doubt: bool = False
    """The same, for the news that the game had begun."""
    sent: set[tuple[int, str]] = field(default_factory=set)
    """Each move that a player sent, with the number of moves that came before it."""
    sockets: list[list[Json]] = field(default_factory=list)
    last_views: list[Json] = field(default_factory=list)
    """The `moves`, `winner` and `reason` that each player left with."""


@dataclass
class Stored:
    logs: dict[str, list[Json]]
    games: dict[str, Json]
    rating_changes: list[Json]
    ratings: list[Json]
    outages: list[Json]
    read_at_ms: float


async def read_logs(connection: asyncpg.Connection, game_ids: str) -> dict[str, list[Json]]:
    """Those of the games that a query lists. A row beside a packed log shows as an extra event."""
    logs = defaultdict(list)
    for game_id, seq, data, packed in await connection.fetch(
        "SELECT * FROM (SELECT game_id, seq, data, NULL AS packed FROM events"
        " UNION ALL SELECT game_id, 0, NULL, data FROM packed_logs) AS both_forms"
        f" WHERE game_id IN ({game_ids}) ORDER BY game_id, seq"
    ):
        for number, line in enumerate(unpack(packed) if packed else [data], seq):
            logs[game_id].append(json.loads(line) | {"seq": number})
    return dict(logs)


async def read_database(url: str) -> Stored:
    """By plain SQL, so that no mistake of the server's own queries is repeated here."""
    connection = await asyncpg.connect(url)

    async def rows(query: str) -> list[Json]:
        return [dict(row) for row in await connection.fetch(query)]

    stored = Stored(
        await read_logs(connection, "SELECT id FROM games"),
        {row["id"]: row for row in await rows("SELECT * FROM games")},
        await rows("SELECT * FROM rating_changes ORDER BY number"),
        await rows("SELECT * FROM ratings"),
        await rows("SELECT * FROM outages"),
        time.time() * 1000,
    )
    await connection.close()
    return stored
