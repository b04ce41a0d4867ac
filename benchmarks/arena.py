"""An arena on two nodes: how long a free player waits, and what a viewer of its page is sent."""

import argparse
import asyncio
import json
import random
import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

import uvloop

from benchmarks.load import seeding
from benchmarks.load.link import Link
from benchmarks.load.measuring import machine, percentile_ms
from benchmarks.load.targets import jare
from jare_server.runtime.database import Database
from jare_server.tournaments.queries import entrants
from tests.support.client import Client
from tests.support.node import Node
from tests.support.tournaments import arena_terms, in_seconds

MOST_P95_S = 5.0
MOST_GROWTH = 1.1
# The smaller field is this share of the larger, so its leaders still change at every update.
SMALLER_SHARE = 4
THINK_S = 1.0
AT_ONCE = 100


class Figures(NamedTuple):
    first_waits_s: list[float]
    waits_s: list[float]
    never_paired: int
    viewer_bytes_a_second: float


class Player:
    """Follows its state, and the arena's page between games. It moves once, and may resign."""

    def __init__(self, link: Link, id: str, arena_id: str, game_s: float) -> None:
        self.waits_s: list[float] = []
        self.free_since: float | None = None
        self._link, self._id, self._arena_id, self._game_s = link, id, arena_id, game_s
        self._dice = random.Random(id)
        self._side = ""
        link.on_message = self._hear
        self._send("watch_state")
        self._send("watch_tournament", tournament=arena_id)

    def _send(self, type: str, **fields: object) -> None:
        self._link.send(json.dumps({"type": type, **fields}).encode())

    def _later(self, delay_s: float, type: str, **fields: object) -> None:
        asyncio.get_running_loop().call_later(delay_s, lambda: self._send(type, **fields))

    def _hear(self, data: bytes) -> None:
        if data.startswith((b'{"type":"standings"', b'{"type":"place"', b'{"type":"state"')):
            return
        message = json.loads(data)
        if message["type"] == "paired":
            if self.free_since is not None:
                self.waits_s.append(time.monotonic() - self.free_since)
            self.free_since = None
            self._send("watch_tournament", tournament=None)
            self._send("watch", game=message["game"])
        elif message["type"] == "game":
            self._side = "white" if message["white"]["id"] == self._id else "black"
            if self._side == "white":
                lasts_s = self._dice.uniform(0.5, 1.5) * self._game_s
                self._later(THINK_S, "move", game=message["id"], seq=0, move="d6")
                self._later(lasts_s, "resign", game=message["id"])
            elif message["moves"]:
                self._later(THINK_S, "move", game=message["id"], seq=1, move="d2")
        elif message["type"] == "moved" and (self._side, message["seq"]) == ("black", 1):
            self._later(THINK_S, "move", game=message["game"], seq=1, move="d2")
        elif message["type"] == "ended":
            self.free_since = time.monotonic()
            self._send("unwatch", game=message["game"])
            self._send("watch_tournament", tournament=self._arena_id)


async def measure(
    nodes: Sequence[Node], database_url: str, size: int, seconds: float, game_s: float
) -> Figures:
    database = Database(database_url)
    guests = await seeding.guests(database, size + 1)
    async with await Client(nodes[0].url).sign_up("Ayaan") as organiser:
        terms = arena_terms(600, variant="shax")
        arena_id = (await organiser.post("/api/tournaments", **terms))["id"]
        links: list[Link] = []
        for start in range(0, len(guests), AT_ONCE):
            some = list(enumerate(guests[start : start + AT_ONCE]))
            async with database.write() as connection:
                for _, guest in some:
                    await entrants.add(connection, arena_id, guest.id, 0)
            links += await asyncio.gather(
                *(Link.open(nodes[n % 2].port, token=guest.token) for n, guest in some)
            )
        # The viewer has paused, so is sent a place in the standings too, and no games.
        viewer, watching = links.pop(), guests.pop()
        async with database.write() as connection:
            await entrants.set_status(connection, arena_id, watching.id, "paused")
        viewer.on_message = lambda _: None
        viewer.send(json.dumps({"type": "watch_tournament", "tournament": arena_id}).encode())
        field = [
            Player(link, g.id, arena_id, game_s) for link, g in zip(links, guests, strict=True)
        ]

        lead_s = 3
        for player in field:
            player.free_since = time.monotonic() + lead_s
        start_now = terms | {"starts_at": in_seconds(lead_s)}
        await organiser.call("PUT", f"/api/tournaments/{arena_id}", json=start_now)
    await database.close()

    # The viewer is measured from when the first games end, since nothing changes until then.
    await asyncio.sleep(lead_s + game_s / 2 + 2)
    before = viewer.received_bytes
    await asyncio.sleep(seconds)
    rate, now = (viewer.received_bytes - before) / seconds, time.monotonic()
    for link in (*links, viewer):
        link.transport.abort()
    # Whoever is still waiting counts too, if they are already over the goal.
    waiting_s = [now - player.free_since for player in field if player.free_since is not None]
    return Figures(
        [player.waits_s[0] for player in field if player.waits_s],
        [wait for player in field for wait in player.waits_s[1:]]
        + [wait for wait in waiting_s if wait > MOST_P95_S],
        sum(not player.waits_s for player in field),
        rate,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2_000, help="a multiple of 8")
    parser.add_argument("--seconds", type=float, default=30, help="measured, for each field")
    parser.add_argument("--game-seconds", type=float, default=30, help="a game's mean length")
    options = parser.parse_args()
    print(f"{machine()}\n")
    print(
        "| players | first game, p95 s | later pairings | free to paired, p50 s | p95 s | slowest s"
        " | a viewer's bytes/s |\n|--:|--:|--:|--:|--:|--:|--:|"
    )
    runs = []
    for size in (options.players // SMALLER_SHARE, options.players):
        with jare("cluster") as site:
            sizes = (size, options.seconds, options.game_seconds)
            runs.append(run := uvloop.run(measure(site.servers, site.database_url, *sizes)))
        first, p50, p95 = (
            percentile_ms(waits, percent) / 1000
            for waits, percent in ((run.first_waits_s, 95), (run.waits_s, 50), (run.waits_s, 95))
        )
        print(
            f"| {size:,} | {first:.1f} | {len(run.waits_s):,} | {p50:.1f} | {p95:.1f}"
            f" | {max(run.waits_s):.1f} | {run.viewer_bytes_a_second:,.0f} |",
            flush=True,
        )
    smaller, larger = runs
    growth = larger.viewer_bytes_a_second / smaller.viewer_bytes_a_second
    overall_s = percentile_ms(larger.first_waits_s + larger.waits_s, 95) / 1000
    print(f"\nWith first games included, p95 is {overall_s:.1f} s.")
    print(f"A viewer of the larger field is sent {growth:.2f} times as much.")
    print(f"{larger.never_paired} players were never paired.")
    sys.exit(overall_s >= MOST_P95_S or growth > MOST_GROWTH or larger.never_paired > 0)


if __name__ == "__main__":
    main()
