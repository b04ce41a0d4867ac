"""Short ways through a tournament, and its standings worked out afresh from its games."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import update

from jare_server.tournaments.tables import tournaments
from tests.support.client import Client, Message
from tests.support.waiting import eventually


def in_seconds(seconds: float) -> str:
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


def arena_terms(starts_in: float = 0, lasts: float = 3_600, **fields: Any) -> Message:
    return {
        "name": "Friday arena",
        "format": "arena",
        "variant": "morris3",
        "time_control": {"initial": 180, "increment": 2},
        "starts_at": in_seconds(starts_in),
        "ends_at": in_seconds(starts_in + lasts),
    } | fields


def league_terms(starts_in: float = 3_600, **fields: Any) -> Message:
    terms = {"name": "Winter league", "format": "league", "variant": "morris3", "days_per_move": 3}
    return terms | {"starts_at": in_seconds(starts_in)} | fields


async def organise(organiser: Client, terms: Message, *players: Client) -> str:
    """Creates a tournament and has the players join it. Gives its path in the API."""
    path = f"/api/tournaments/{(await organiser.post('/api/tournaments', **terms))['id']}"
    for player in players:
        await player.post(f"{path}/join")
    return path


def arena_scores(games: Iterable[Message], ends_at: str, ended_at: dict[str, int]) -> Counter[str]:
    """Each player's points by the manual's rules, from games' summaries or snapshots.

    `ended_at` has the times at which games ended, by their ids, in milliseconds.
    """
    scores: Counter[str] = Counter()
    wins_running: Counter[str] = Counter()
    end_ms = datetime.fromisoformat(ends_at).timestamp() * 1000
    for game in sorted(games, key=lambda game: datetime.fromisoformat(game["created_at"])):
        if game["reason"] in (None, "aborted") or ended_at[game["id"]] > round(end_ms):
            continue
        for side in ("white", "black"):
            player, won = game[side]["id"], game["winner"] == side
            points = 2 if won else 0 if game["winner"] else 1
            scores[player] += points * 2 if wins_running[player] >= 2 else points
            wins_running[player] = wins_running[player] + 1 if won else 0
    return scores


async def shown_when(client: Client, path: str, condition: Callable[[Message], Any]) -> Any:
    """Waits until the tournament meets the condition, and gives it."""

    async def met() -> Any:
        shown = await client.get(path)
        return condition(shown) and shown

    return await eventually(met)


async def reschedule(site: Any, path: str, **columns: int) -> None:
    """Brings a tournament's dates forward, in place of waiting for them."""
    row = update(tournaments).where(tournaments.c.id == path.rpartition("/")[2])
    async with site.database.write() as connection:
        await connection.execute(row.values(due_at=0, **columns))


async def play_out(game_id: str, players: Iterable[Client], winner: Client) -> None:
    """Plays a game of three men's morris over HTTP."""
    by_id = {player.id: player for player in players}
    game = await winner.game(game_id)
    black_wins = game["black"]["id"] == winner.id
    for move in ("a1", "b1", "a2", "b2", *(("c1", "b3") if black_wins else ("a3",))):
        mover = by_id[game[game["turn"]]["id"]]
        game = await mover.post(f"/api/games/{game_id}/moves", seq=game["seq"], move=move)
    assert game[game["winner"]]["id"] == winner.id


def scores_in(tournament: Message) -> dict[str, int]:
    return {line["player"]["id"]: line["score"] for line in tournament["standings"]}
