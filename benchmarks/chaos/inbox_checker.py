"""Works out from the logs which notifications should exist, and compares them with those stored."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import asyncpg

from jare_engine import Position, opponent

from .evidence import Json, Violation, read_logs

# Its subject, player, kind and detail.
Key = tuple[str, str, str, str]


@dataclass
class Inboxes:
    """`logs` are those of the slow games."""

    logs: dict[str, list[Json]]
    open_challenges: list[Json]
    notifications: list[Json]


async def read_inboxes(url: str) -> Inboxes:
    """By plain SQL, and in one snapshot, since the nodes go on giving warnings."""
    connection = await asyncpg.connect(url)

    async def rows(query: str) -> list[Json]:
        return [dict(row) for row in await connection.fetch(query)]

    async with connection.transaction(isolation="repeatable_read"):
        logs = await read_logs(connection, "SELECT id FROM games WHERE days_per_move > 0")
        challenges = await rows("SELECT * FROM challenges WHERE status = 'open'")
        inboxes = Inboxes(logs, challenges, await rows("SELECT * FROM notifications"))
    await connection.close()
    return inboxes


def check_inboxes(inboxes: Inboxes) -> list[Violation]:
    """It passes over notifications of other kinds of subject, such as a tournament."""
    due = {key for game_id, log in inboxes.logs.items() for key in _due(game_id, log)}
    due |= {
        (row["id"], row["opponent_id"], "challenge", "rematch" if row["rematch_of"] else "")
        for row in inboxes.open_challenges
    }
    stored = Counter(
        (row["subject"], row["player_id"], row["kind"], row["detail"])
        for row in inboxes.notifications
        if row["kind"] == "challenge" or row["subject"] == row["game_id"]
    )
    found = [
        Violation("notification", key[0], f"{key[1:]} is there {stored[key]} times")
        for key in sorted(due | stored.keys())
        if stored[key] != (key in due)
    ]
    for game_id, log in inboxes.logs.items():
        warnings = [event["warning"] for event in _this_turn(log) if event["type"] == "time_low"]
        if len(warnings) > len(set(warnings)):
            found.append(Violation("notification", game_id, "a warning was given twice"))
    return found


def _due(game_id: str, log: list[Json]) -> Iterator[Key]:
    """For a game in which nobody answers an offer, takes back a move or gives time."""
    terms, last = log[0], log[-1]
    if last["type"] == "ended":
        for side in ("white", "black"):
            result = {side: "win", None: "draw"}.get(last.get("winner"), "loss")
            detail = "aborted" if last["reason"] == "aborted" else result
            yield game_id, terms[side], "game_ended", detail
        return
    position = Position.start(terms["variant"])
    unmoved, offered_a_draw = {"white", "black"}, set()
    for event in log:
        if event["type"] == "moved":
            unmoved.discard(position.turn)
            offered_a_draw.discard(position.turn)
            position = position.play(event["move"])
        elif event["type"] == "offered":
            offered_a_draw.add(opponent(event["side"]))
    yield game_id, terms[position.turn], "your_turn", ""
    if any(event["type"] == "time_low" for event in _this_turn(log)):
        yield game_id, terms[position.turn], "time_low", ""
    yield from ((game_id, terms[side], "game_started", "") for side in unmoved)
    yield from ((game_id, terms[side], "offer", "draw") for side in offered_a_draw)


def _this_turn(log: list[Json]) -> list[Json]:
    moved = [seq for seq, event in enumerate(log) if event["type"] == "moved"]
    return log[max(moved, default=0) :]
