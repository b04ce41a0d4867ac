"""An arena that lasts for the whole run, and a league beside it."""

import asyncio
import random
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import asyncpg
import httpx

from benchmarks.load import seeding
from benchmarks.load.link import Link
from tests.support.tournaments import arena_terms, in_seconds, league_terms

from ..evidence import Json, Transcript, Violation, read_database
from ..faults import Fault
from ..player import SILENCE_S, Player
from ..stage import Stage
from ..tournament_checker import check_arena, check_league
from .workload import Workload

LEAGUE_PLAYERS = 6
LOOK_S = 1.0
# A league game that ends on a node which then dies is scored within a minute.
FINISH_S = 150


class Tournaments(Workload):
    """After `check`, `results` has each tournament as the site shows it, and its games' rows."""

    def __init__(self, players: int, games: int) -> None:
        self.results: dict[str, tuple[Json, list[Json]]] = {}
        self._players, self._games = players, games
        self._paths: dict[str, str] = {}
        self._played: set[str] = set()

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        parser.add_argument("--arena-players", type=int, default=31, help="from 6 to 100")
        parser.add_argument("--arena-games", type=int, default=150, help="at least this many")

    @classmethod
    def from_options(cls, options: Namespace) -> Self:
        return cls(options.arena_players, options.arena_games)

    async def play(self, stage: Stage) -> None:
        accounts, dice = await stage.accounts(self._players), stage.dice("tournaments")
        organiser = self._organiser = accounts[0]
        fields = {"arena": accounts, "league": accounts[:LEAGUE_PLAYERS]}
        for terms in (league_terms(), arena_terms(3_600, lasts=43_200)):
            created = await stage.request(dice, organiser, "POST", "/api/tournaments", terms)
            path = self._paths[terms["format"]] = f"/api/tournaments/{created['id']}"
            for player in fields[terms["format"]]:
                await stage.request(dice, player, "POST", f"{path}/join")
            await stage.request(dice, organiser, "PUT", path, terms | {"starts_at": in_seconds(0)})

        async with asyncio.TaskGroup() as group:
            for number, player in enumerate(accounts):
                group.create_task(self._play_arena(stage, player, stage.dice(f"arena {number}")))
            group.create_task(self._play_league(stage, accounts, dice))
        await _end_arenas(stage.postgres.url)

    def is_under_way(self) -> bool:
        return bool(self._played)

    def has_done_enough(self) -> bool:
        return len(self._played) >= self._games

    async def check(self, stage: Stage) -> list[Violation]:
        found: list[Violation] = []
        for format, check in (("arena", check_arena), ("league", check_league)):
            async with asyncio.timeout(FINISH_S):
                while (shown := await self._look(stage, format))["status"] != "finished":
                    pass
            stored = await read_database(stage.postgres.url)
            games = [row for row in stored.games.values() if row["tournament_id"] == shown["id"]]
            self.results[format] = shown, games
            found += check(shown, games)
        return found

    def summary(self, faults: Sequence[Fault]) -> list[str]:
        return [
            f"{len(games):,} games in the {format}, of {shown['players']} players"
            for format, (shown, games) in self.results.items()
        ]

    async def _look(self, stage: Stage, format: str, player: seeding.Guest | None = None) -> Json:
        while True:
            await asyncio.sleep(LOOK_S)
            with suppress(httpx.HTTPError):
                asker, path = player or self._organiser, self._paths[format]
                return await stage.request(random.Random(), asker, "GET", path)

    async def _play_arena(self, stage: Stage, player: seeding.Guest, dice: random.Random) -> None:
        """Keeps a socket open, plays each game, and comes back whenever it has been paused."""
        while not stage.calm:
            with suppress(OSError, httpx.HTTPError):
                async with asyncio.timeout(SILENCE_S):
                    link = await Link.open(dice.choice(stage.nodes).port, token=player.token)
                try:
                    await self._take_turns(stage, player, link, dice)
                finally:
                    link.transport.abort()
            await asyncio.sleep(dice.uniform(0, LOOK_S))

    async def _take_turns(
        self, stage: Stage, player: seeding.Guest, link: Link, dice: random.Random
    ) -> None:
        while not (stage.calm or link.closed.done()):
            own = (await self._look(stage, "arena", player))["me"]
            if own["game"]:
                game = await stage.request(dice, player, "GET", f"/api/games/{own['game']}")
                side = "white" if game["white"]["id"] == player.id else "black"
                self._played.add(game["id"])
                await _finish(
                    stage, Player(game["id"], side, player.token, stage, Transcript(), dice)
                )
            elif own["status"] == "paused":
                await stage.request(dice, player, "POST", f"{self._paths['arena']}/join")

    async def _play_league(
        self, stage: Stage, accounts: Sequence[seeding.Guest], dice: random.Random
    ) -> None:
        tokens = dict(accounts)
        # A failover may take the finish back, so it looks until the faults are over.
        while (shown := await self._look(stage, "league"))[
            "status"
        ] != "finished" or not stage.calm:
            await asyncio.gather(
                *(
                    Player(cell["game"], side, tokens[cell[side]], stage, Transcript(), dice).play()
                    for cell in shown["pairings"]
                    for side in ("white", "black")
                    if "game" in cell and "outcome" not in cell
                )
            )


async def _finish(stage: Stage, player: Player) -> None:
    """Plays until the game or the faults are over. The arena then ends with some games going on."""
    playing = asyncio.create_task(player.play())
    while not (playing.done() or stage.calm):
        await asyncio.wait([playing], timeout=LOOK_S)
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing


async def _end_arenas(url: str) -> None:
    """The run's length is not known beforehand, so the end is brought forward to now."""
    connection = await asyncpg.connect(url)
    await connection.execute(
        "UPDATE tournaments SET ends_at = (SELECT max(beat_at) + 2000 FROM nodes)"
        " WHERE format = 'arena'"
    )
    await connection.close()
