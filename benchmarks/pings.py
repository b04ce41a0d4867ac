"""What it costs to keep a player's link under watch: the node's CPU, and the player's bytes.

    python -m benchmarks.pings

Players sit at games on one node, and each hears one message every 5 s, as in the capacity plan.
They watch their link in the first release's way, with a ping every 2 s, and then in the web
client's, which has the server repeat its pongs. What the same players cost when they do neither is
taken off both. It fails unless the second way takes at most half of the first's CPU.
"""

import argparse
import asyncio
import sys
import time
from dataclasses import dataclass

import uvloop

from .load.link import Link
from .load.measuring import cpu_s, machine, pace
from .load.targets import Jare, jare

MOVE_EVERY_S = 5
GAME_S = 600
# TCP and IPv4 headers on a packet and on its acknowledgement, and a TLS record's own bytes.
PACKET_BYTES = 52 + 52 + 22
# What each player sends, and how many seconds apart.
WAYS = {
    "no pings": (b"", 0),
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
    while ping:
        number += 1
        if (early_s := began + number * every_s / len(links) - time.monotonic()) > 0:
            await asyncio.sleep(max(0.001, early_s))
        links[number % len(links)].send(ping)


async def measure(site: Jare, games: int, seconds: int, way: str) -> tuple[float, float, float]:
    """CPU seconds a second for each player, and a player's bytes a second, bare and in packets."""
    ping, every_s = WAYS[way]
    tables = await site.seat(games)
    links = [link for table in tables for link in table.links]
    if ping:
        for link in links:
            link.send(ping)
    pinging = asyncio.create_task(keep_pinging(links, ping, every_s))
    await pace(tables, games / MOVE_EVERY_S, games)
    traffic = Traffic()
    for link in links:
        traffic.count(link)
    began_s, began_cpu_s = time.monotonic(), cpu_s(site.servers)
    await pace(tables, games / MOVE_EVERY_S, games * seconds // MOVE_EVERY_S)
    player_s = len(links) * (time.monotonic() - began_s)
    cpu = cpu_s(site.servers) - began_cpu_s
    pinging.cancel()
    for table in tables:
        table.close()
    await asyncio.gather(*(link.closed for link in links))
    in_packets = traffic.frame_bytes + PACKET_BYTES * traffic.frames
    return cpu / player_s, traffic.frame_bytes / player_s, in_packets / player_s


def main() -> bool:
    parser = argparse.ArgumentParser(description="Measure what watching a link costs.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=30, help="for each of the three ways")
    arguments = parser.parse_args()
    print(machine())
    cpu = {}
    for way in WAYS:
        with jare("sqlite") as site:
            cpu[way], bare, in_packets = uvloop.run(
                measure(site, arguments.games, arguments.seconds, way)
            )
        print(
            f"{way}: {cpu[way] * 100_000:.2f} cores for 100,000 players; ten minutes take"
            f" {bare * GAME_S / 1000:.0f} KB, or {in_packets * GAME_S / 1000:.0f} KB in packets"
        )
    neither, pings, pongs = cpu.values()
    ratio = (pongs - neither) / (pings - neither)
    print(f"Repeated pongs take {ratio:.2f} of the CPU that pings take.")
    return ratio <= 0.5


if __name__ == "__main__":
    sys.exit(not main())
