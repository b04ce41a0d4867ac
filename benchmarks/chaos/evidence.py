"""What the clients sent and were told, and what the database holds, as plain data."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import asyncpg

Json = dict[str, Any]


@dataclass
class Transcript:
    """One game from the outside. Each of `sockets` is one connection's messages, in order."""

    sent: set[tuple[int, str]] = field(default_factory=set)
    """Each move that a player sent, with the number of moves that came before it."""
    sockets: list[list[Json]] = field(default_factory=list)


@dataclass
class Stored:
    logs: dict[str, list[Json]]
    games: dict[str, Json]
    rating_changes: list[Json]
    ratings: list[Json]


async def read_database(url: str) -> Stored:
    """By plain SQL, so that no mistake of the server's own queries is repeated here."""
    connection = await asyncpg.connect(url)

    async def rows(query: str) -> list[Json]:
        return [dict(row) for row in await connection.fetch(query)]

    logs = defaultdict(list)
    for row in await rows("SELECT * FROM events ORDER BY game_id, seq"):
        logs[row["game_id"]].append(json.loads(row["data"]) | {"seq": row["seq"]})
    stored = Stored(
        dict(logs),
        {row["id"]: row for row in await rows("SELECT * FROM games")},
        await rows("SELECT * FROM rating_changes ORDER BY number"),
        await rows("SELECT * FROM ratings"),
    )
    await connection.close()
    return stored
