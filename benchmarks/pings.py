"""What it costs to keep a player's link under watch: the node's CPU, and the player's bytes.

    python -m benchmarks.pings [--beside CHECKOUT]

Players at games on one node watch their link in the first release's way, with a ping every 2 s,
and then in the web client's, which has the server repeat its pongs. What they cost when they do
neither is taken off both. Each way has its own node, and all run at once, since the machine's speed
drifts by more than they differ. Given a checkout of that release, it measures pings there too, and
fails unless the repeated pongs here take at most half as much CPU.

A few games have a move every 5 s, as in the capacity plan, and their bytes are counted. The other
players send one more ping every 10 s in place of a move, whose cost would drown what is measured.
"""

import argparse
import asyncio
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import uvloop

from .load.link import Link
from .load.measuring import cpu_s, machine, pace
from .load.targets import Jare, jare

MOVE_EVERY_S = 5
GAME_S = 600
COUNTED_GAMES = 10
# TCP and IPv4 headers on a packet and on its acknowledgement, and a TLS record's own bytes.
PACKET_BYTES = 52 + 52 + 22
# What each player sends, and how many seconds apart.
WAYS = {
    "no pings": (b'{"type":"ping"}', None),
    "a ping every 2 s": (b'{"type":"ping"}', 2),
    "repeated pongs": (b'{"type":"ping","repeat":true}', 60),
}


@dataclass
class Traffic:
    """Both directions of some links. Each frame is taken to travel in a packet of its own."""

    frames: int = 0
    frame_bytes: int = 0

    def count(self, link: Link) -> None:
        link.on_frame = self._add

    def _add(self, size: int) -> None:
        self.frames += 1
        self.frame_bytes += size


async def keep_pinging(links: list[Link], ping: bytes, every_s: float) -> None:
    """Spreads the links' pings evenly, since players do not ping in step."""
    began, number = time.monotonic(), 0
    while True:
        number += 1
        if (early_s := began + number * every_s / len(links) - time.monotonic()) > 0:
            await asyncio.sleep(max(0.001, early_s))
        links[number % len(links)].send(ping)


async def measure(site: Jare, games: int, seconds: int, way: str) -> tuple[float, float, float]:
    """CPU seconds a second for each player, and a player's bytes a second, bare and in packets."""
    ping, every_s = WAYS[way]
    tables = await site.seat(COUNTED_GAMES + games)
    counted = tables[:COUNTED_GAMES]
    links = [link for table in tables for link in table.links]
    moving, resting = links[: 2 * COUNTED_GAMES], links[2 * COUNTED_GAMES :]
    tasks = [asyncio.create_task(keep_pinging(resting, ping, 2 * MOVE_EVERY_S))]
    if every_s:
        for link in moving:
            link.send(ping)
        tasks += [
            asyncio.create_task(keep_pinging(some, ping, every_s)) for some in (moving, resting)
        ]
    per_second = COUNTED_GAMES / MOVE_EVERY_S
    await pace(counted, per_second, 2 * COUNTED_GAMES)
    traffic = Traffic()
    for link in moving:
        traffic.count(link)
    began_s, began_cpu_s = time.monotonic(), cpu_s(site.servers)
    await pace(counted, per_second, round(seconds * per_second))
    cpu = (cpu_s(site.servers) - began_cpu_s) / (time.monotonic() - began_s) / len(links)
    for task in tasks:
        task.cancel()
    for table in tables:
        table.close()
    player_s = len(moving) * seconds
    in_packets = traffic.frame_bytes + PACKET_BYTES * traffic.frames
    return cpu, traffic.frame_bytes / player_s, in_packets / player_s


async def compare(sites: dict[tuple[str, str], Jare], games: int, seconds: int) -> bool:
    """`sites` has a node for each way, by whose it is and the way."""
    found = await asyncio.gather(
        *(measure(site, games, seconds, way) for (_, way), site in sites.items())
    )
    cores = {}
    for (whose, way), (cpu, bare, in_packets) in zip(sites, found, strict=True):
        cores[whose, way] = cpu * 100_000
        print(
            f"{whose}, {way}: {cores[whose, way]:.2f} cores for 100,000 players; ten minutes take"
            f" {bare * GAME_S / 1000:.0f} KB, or {in_packets * GAME_S / 1000:.0f} KB in packets"
        )
    neither, pings, pongs = WAYS
    added = {(whose, way): used - cores[whose, neither] for (whose, way), used in cores.items()}
    for whose in dict.fromkeys(whose for whose, _ in sites):
        ratio = added["here", pongs] / added[whose, pings]
        print(f"Repeated pongs take {ratio:.2f} of the CPU that pings take {whose}.")
    return ("beside", pings) not in added or added["here", pongs] <= added["beside", pings] / 2


def main() -> bool:
    parser = argparse.ArgumentParser(description="Measure what watching a link costs.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="of the first release")
    arguments = parser.parse_args()
    print(machine())
    with ExitStack() as stack:
        sites = {("here", way): stack.enter_context(jare("sqlite")) for way in WAYS}
        # That release cannot repeat pongs.
        for way in list(WAYS)[:2] if arguments.beside else ():
            sites["beside", way] = stack.enter_context(jare("sqlite", checkout=arguments.beside))
        return uvloop.run(compare(sites, arguments.games, arguments.seconds))


if __name__ == "__main__":
    sys.exit(not main())
