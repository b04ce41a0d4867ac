"""Rated games with a clock, played over sockets."""

import asyncio
import random
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import httpx

from benchmarks.load import seeding
from benchmarks.load.measuring import percentile_ms
from jare_engine import VARIANTS

from ..checker import check, taken_back
from ..evidence import Stored, Transcript, Violation, read_database
from ..faults import Fault
from ..player import RESIGN_CHANCE, Player
from ..stage import Stage
from .workload import Workload

# Fewer than the tables, so that one player's games often end together.
ACCOUNTS = 60
CLOCK = {"initial": 180, "increment": 2}


class LiveGames(Workload):
    """`tables` games at once, until there have been `moves` and `games` in all."""

    plays_on_release = True
    stored: Stored

    def __init__(
        self, tables: int, moves: int, games: int = 0, resign_chance: float = RESIGN_CHANCE
    ) -> None:
        self.transcripts: dict[str, Transcript] = {}
        self.returns: list[tuple[float, float]] = []
        self._tables, self._moves, self._games = tables, moves, games
        self._resign_chance = resign_chance

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        parser.add_argument("--tables", type=int, default=200, help="live games at once")
        parser.add_argument("--moves", type=int, default=100_000, help="at least this many in them")

    @classmethod
    def from_options(cls, options: Namespace) -> Self:
        return cls(options.tables, options.moves)

    async def play(self, stage: Stage) -> None:
        accounts = await stage.accounts(ACCOUNTS)

        async def table(dice: random.Random) -> None:
            while not stage.calm:
                await self._play_a_game(stage, dice.sample(accounts, 2), dice)

        async with asyncio.TaskGroup() as group:
            for number in range(self._tables):
                group.create_task(table(stage.dice(f"table {number}")))

    def is_under_way(self) -> bool:
        return len(self.transcripts) >= self._tables

    def has_done_enough(self) -> bool:
        moves = sum(len(transcript.sent) for transcript in self.transcripts.values())
        return moves >= self._moves and len(self.transcripts) >= self._games

    async def check(self, stage: Stage) -> list[Violation]:
        self.stored = await read_database(stage.postgres.url)
        return check(self.transcripts, self.stored, stage.upgraded_at_ms)

    def summary(self, faults: Sequence[Fault]) -> list[str]:
        games = [row for game_id, row in self.stored.games.items() if game_id in self.transcripts]
        moves = sum(game["move_count"] for game in games)
        lines = [
            f"{moves:,} moves in {len(games):,} games: {dict(Counter(g['reason'] for g in games))}",
            f"Failovers took back {taken_back(self.transcripts, self.stored):,} moves",
            f"{len(self.returns):,} reconnections",
        ]
        if returns_s := self._returns_after_a_death_s(faults):
            lines.append(
                f"Back after a node's death ({len(returns_s):,} times):"
                f" p50 {percentile_ms(returns_s, 50):.0f} ms,"
                f" slowest {max(returns_s) * 1000:.0f} ms"
            )
        return lines

    async def _play_a_game(
        self, stage: Stage, pair: Sequence[seeding.Guest], dice: random.Random
    ) -> None:
        variant = dice.choice(list(VARIANTS))
        terms = {"variant": variant, "time_control": CLOCK, "rated": True, "to": pair[1].id}
        while True:
            await asyncio.sleep(dice.uniform(0, 2))
            if stage.calm:
                return
            with suppress(httpx.HTTPError):
                challenge = await stage.request(dice, pair[0], "POST", "/api/challenges", terms)
                accept = f"/api/challenges/{challenge['id']}/accept"
                game = await stage.request(dice, pair[1], "POST", accept)
                break
        # Two tables that chose the same pair at once may have been given the same game.
        if game["id"] in self.transcripts:
            return
        transcript = self.transcripts[game["id"]] = Transcript(in_doubt=stage.failing_over)
        tokens, chance = dict(pair), self._resign_chance
        seats = [
            Player(game["id"], side, tokens[game[side]["id"]], stage, transcript, dice, chance)
            for side in ("white", "black")
        ]
        await asyncio.gather(*(player.play() for player in seats))
        self.returns += [times for player in seats for times in player.returns]

    def _returns_after_a_death_s(self, faults: Sequence[Fault]) -> list[float]:
        """From a node's death to each of its players' next snapshot, while the database was up."""
        outages = [fault for fault in faults if fault.name.endswith(("Postgres", "PgBouncer"))]
        return [
            back - fault.began
            for fault in faults
            if fault.name == "kill Node"
            for lost, back in self.returns
            if 0 <= lost - fault.began < 1
            and not any(down.began < back and fault.began < down.ended + 1 for down in outages)
        ]
