"""Slow games, played over HTTP and left at every stage, and the notifications that they leave."""

import asyncio
import json
import random
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import httpx

from benchmarks.load import seeding
from benchmarks.load.link import Link
from benchmarks.slow_games import DAYS_PER_MOVE, store_slow_games
from jare_engine import VARIANTS
from jare_server.runtime.database import Database
from jare_server.vocabulary import DAY_MS, SECOND_MS

from ..evidence import Json, Violation
from ..faults import Fault
from ..inbox_checker import Inboxes, check_inboxes, read_inboxes
from ..stage import Stage
from .workload import Workload

ACCOUNTS = 30
THINK_S = 0.3
OFFER_S = 1.0
# After how many moves a game is left. The last is enough for the smallest variant to end.
LENGTHS = (0, 1, 2, 5, 20)
# Games are stored whose first or last warning falls due this long into the run.
WARNINGS_AFTER_S = range(0, 60, 5)
GAMES_WARNED_AT_ONCE = 4


class SlowGames(Workload):
    inboxes: Inboxes

    def __init__(self, tables: int, games: int) -> None:
        self._tables, self._games = tables, games
        # Each game's moves, as last acknowledged outside a failover.
        self._told: dict[str, list[str]] = {}

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        parser.add_argument("--slow-tables", type=int, default=20, help="slow games at once")
        parser.add_argument("--slow-games", type=int, default=500, help="at least this many")

    @classmethod
    def from_options(cls, options: Namespace) -> Self:
        return cls(options.slow_tables, options.slow_games)

    async def play(self, stage: Stage) -> None:
        accounts = await stage.accounts(ACCOUNTS)
        await _store_games_low_on_time(stage.postgres.url)

        async def table(dice: random.Random) -> None:
            while not stage.calm:
                await asyncio.sleep(dice.uniform(0, 2))
                with suppress(httpx.HTTPError):
                    await self._play_a_game(stage, dice.sample(accounts, 2), dice)

        async with asyncio.TaskGroup() as group:
            for number in range(self._tables):
                group.create_task(table(stage.dice(f"slow table {number}")))

    def is_under_way(self) -> bool:
        return bool(self._told)

    def has_done_enough(self) -> bool:
        return len(self._told) >= self._games

    async def check(self, stage: Stage) -> list[Violation]:
        self.inboxes = await read_inboxes(stage.postgres.url)
        found = check_inboxes(self.inboxes)
        for game_id, told in self._told.items():
            log = self.inboxes.logs.get(game_id, [])
            moves = [event["move"] for event in log if event["type"] == "moved"]
            if not log or moves[: len(told)] != told:
                found.append(Violation("lost", game_id, "what a player was told is not stored"))
        return found

    def summary(self, faults: Sequence[Fault]) -> list[str]:
        kinds = Counter(row["kind"] for row in self.inboxes.notifications)
        return [f"{len(self._told):,} slow games played; notifications left: {dict(kinds)}"]

    async def _play_a_game(
        self, stage: Stage, pair: Sequence[seeding.Guest], dice: random.Random
    ) -> None:
        variant = dice.choice(["morris3", dice.choice(list(VARIANTS))])
        terms = {"variant": variant, "days_per_move": 1, "rated": True, "to": pair[1].id}
        challenge = await stage.request(dice, pair[0], "POST", "/api/challenges", terms)
        if dice.random() < 0.1:
            return
        accept = f"/api/challenges/{challenge['id']}/accept"
        game = await stage.request(dice, pair[1], "POST", accept)
        self._note(stage, game)
        seats = {player.id: player for player in pair}
        for _ in range(dice.choice(LENGTHS)):
            if game["reason"] or stage.calm:
                break
            game = await _move(stage, seats[game[game["turn"]]["id"]], game, dice)
            self._note(stage, game)
            if dice.random() < 0.6:
                await _offer_a_draw(stage, dice.choice(pair), game, dice)

    def _note(self, stage: Stage, game: Json) -> None:
        if not stage.failing_over:
            self._told[game["id"]] = game["moves"]


async def _move(stage: Stage, player: seeding.Guest, game: Json, dice: random.Random) -> Json:
    """An unanswered move is sent again. A refusal, as after a failover, is raised."""
    path = f"/api/games/{game['id']}/moves"
    move = {"seq": game["seq"], "move": dice.choice(game["legal"])}
    while True:
        await asyncio.sleep(dice.uniform(0, 2 * THINK_S))
        try:
            return await stage.request(dice, player, "POST", path, move)
        except httpx.HTTPError as error:
            if isinstance(error, httpx.HTTPStatusError) and error.response.is_client_error:
                raise


async def _offer_a_draw(
    stage: Stage, player: seeding.Guest, game: Json, dice: random.Random
) -> None:
    """It may or may not get through. The log says which."""
    with suppress(OSError):
        async with asyncio.timeout(OFFER_S):
            link = await Link.open(dice.choice(stage.nodes).port, token=player.token)
        link.send(json.dumps({"type": "offer", "game": game["id"], "kind": "draw"}).encode())
        await asyncio.sleep(THINK_S)
        link.transport.abort()


async def _store_games_low_on_time(url: str) -> None:
    """Every node's sweeper then races to give their warnings."""
    database, move_ms = Database(url), DAYS_PER_MOVE * DAY_MS
    for left_ms in (move_ms // 4, move_ms // 24):
        for after_s in WARNINGS_AFTER_S:
            age_ms = move_ms - left_ms - after_s * SECOND_MS
            await store_slow_games(database, GAMES_WARNED_AT_ONCE, age_ms)
    await database.close()
