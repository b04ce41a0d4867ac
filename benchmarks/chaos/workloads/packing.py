"""Short games that are sent late moves while they are packed, and a check that all get packed."""

import asyncio
import random
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import httpx

from benchmarks.load import seeding

from ..evidence import Json, Violation
from ..faults import Fault
from ..stage import Stage
from .workload import Workload

MOVES = ["a1", "b1", "a2", "b2", "a3"]
# White could have played this in place of the last move, and the game would have gone on.
LATE_MOVE = "c3"
PACKED_WITHIN_S = 120
_UNPACKED = (
    "SELECT id FROM games WHERE ended_at <= {} AND (id IN (SELECT game_id FROM events)"
    " OR id NOT IN (SELECT game_id FROM packed_logs))"
)


class Packing(Workload):
    """Nodes pack every workload's games, and each workload's checks read them back."""

    def __init__(self, games: int) -> None:
        self._games = games
        # White, and the seq before the last move, for each game that no failover can take back.
        self._ended: dict[str, tuple[seeding.Guest, int]] = {}
        self._found: list[Violation] = []
        self._under_way = False
        self._refused = self._packed = self._packed_in_faults = 0

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        parser.add_argument("--packed-games", type=int, default=500, help="at least this many")

    @classmethod
    def from_options(cls, options: Namespace) -> Self:
        return cls(options.packed_games)

    async def play(self, stage: Stage) -> None:
        pair, dice = await stage.accounts(2), stage.dice("packing")
        self._under_way = True
        while not stage.calm:
            await asyncio.sleep(dice.uniform(0, 1))
            with suppress(httpx.HTTPError):
                await self._play_a_game(stage, pair, dice)
            for game_id in dice.sample(list(self._ended), min(5, len(self._ended))):
                await self._move_late(stage, game_id, dice)
            with suppress(RuntimeError):
                self._packed_in_faults = await _count_packed(stage)

    def is_under_way(self) -> bool:
        return self._under_way

    def has_done_enough(self) -> bool:
        return self._packed_in_faults >= self._games

    async def check(self, stage: Stage) -> list[Violation]:
        now = await asyncio.to_thread(stage.postgres.sql, "SELECT max(beat_at) FROM nodes")
        query, until = _UNPACKED.format(now), time.monotonic() + PACKED_WITHIN_S
        while left := await asyncio.to_thread(stage.postgres.sql, query):
            if time.monotonic() > until:
                break
            await asyncio.sleep(2)
        self._packed, dice = await _count_packed(stage), stage.dice("packed")
        for game_id, (white, _) in self._ended.items():
            await self._move_late(stage, game_id, dice)
            game = await stage.request(dice, white, "GET", f"/api/games/{game_id}")
            if (game["moves"], game["winner"]) != (MOVES, "white"):
                self._found.append(Violation("lost", game_id, "it is not the game that was played"))
        if not self._refused:
            self._found.append(Violation("packing", "the workload", "it tried no late move"))
        return self._found + [Violation("packing", id, "it is not packed") for id in left.split()]

    def summary(self, faults: Sequence[Fault]) -> list[str]:
        return [
            f"{self._packed:,} games packed, {self._packed_in_faults:,} of them during the faults;"
            f" {self._refused:,} late moves refused"
        ]

    async def _play_a_game(
        self, stage: Stage, pair: Sequence[seeding.Guest], dice: random.Random
    ) -> None:
        terms = {"variant": "morris3", "opponent": "friend", "side": "white"}
        created = await stage.request(dice, pair[0], "POST", "/api/games", terms)
        path = f"/api/games/{created['id']}"
        game = await stage.request(dice, pair[1], "POST", f"{path}/join")
        for number, move in enumerate(MOVES):
            body: Json = {"seq": game["seq"], "move": move}
            game = await stage.request(dice, pair[number % 2], "POST", f"{path}/moves", body)
        if not stage.failing_over:
            self._ended[game["id"]] = pair[0], body["seq"]

    async def _move_late(self, stage: Stage, game_id: str, dice: random.Random) -> None:
        white, seq = self._ended[game_id]
        late = {"seq": seq, "move": LATE_MOVE}
        try:
            await stage.request(dice, white, "POST", f"/api/games/{game_id}/moves", late)
        except httpx.HTTPStatusError as error:
            self._refused += error.response.is_client_error
        except httpx.HTTPError:
            pass
        else:
            self._found.append(Violation("ending", game_id, "a move was taken after the ending"))


async def _count_packed(stage: Stage) -> int:
    return int(await asyncio.to_thread(stage.postgres.sql, "SELECT count(*) FROM packed_logs"))
