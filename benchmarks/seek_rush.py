"""How long a crowd that seeks at once waits to play, when the database is far away."""

import argparse
import asyncio
import json
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

import uvloop
from sqlalchemy import make_url

from jare_server.runtime.database import Database
from jare_server.runtime.migrate import migrate
from jare_server.runtime.tasks import Tasks
from tests.support.node import Node
from tests.support.postgres import Postgres
from tests.support.service import HOST

from .load import seeding
from .load.link import Link

MOST_S = 10
SEEK = b'{"type":"seek","variants":["shax"],"time_control":{"initial":300,"increment":3}}'


async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay_s: float) -> None:
    """Passes each piece on that much later, in order."""
    pieces: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue(1_000)

    async def deliver() -> None:
        while (piece := await pieces.get())[1]:
            await asyncio.sleep(piece[0] - time.monotonic())
            writer.write(piece[1])
        writer.close()

    async def collect() -> None:
        with suppress(ConnectionError):
            while data := await reader.read(65_536):
                await pieces.put((time.monotonic() + delay_s, data))
        await pieces.put((0, b""))

    await asyncio.gather(collect(), deliver())


async def play(link: Link) -> None:
    link.send(SEEK)
    answer = json.loads(await link.expect(b'{"type":"paired"', b'{"type":"error"'))
    if answer["type"] == "error":
        raise ConnectionError(answer["message"])
    link.send(json.dumps({"type": "watch", "game": answer["game"]}).encode())
    if (status := json.loads(await link.expect(b'{"type":"game"'))["status"]) != "playing":
        raise ConnectionError(f"a player came to a game that was {status}")


async def until_playing(port: int, guests: Sequence[seeding.Guest]) -> float:
    links = await asyncio.gather(*(Link.open(port, token=guest.token) for guest in guests))
    for link in links:
        link.send(b'{"type":"watch_state"}')
    await asyncio.gather(*(link.expect(b'{"type":"state"') for link in links))
    began = time.monotonic()
    await asyncio.gather(*map(play, links))
    elapsed_s = time.monotonic() - began
    for link in links:
        link.transport.close()
    return elapsed_s


async def measure(database_url: str, players: int, delay_s: float) -> tuple[float, float]:
    """The seconds that one pair takes, and then the crowd."""
    url = make_url(database_url)
    await migrate(database_url)
    database = Database(database_url)
    guests = await seeding.guests(database, players + 2)
    await database.close()

    relays = Tasks()

    async def serve(from_node: asyncio.StreamReader, to_node: asyncio.StreamWriter) -> None:
        answers, to_database = await asyncio.open_connection(HOST, url.port)
        relays.spawn(relay(from_node, to_database, delay_s / 2))
        relays.spawn(relay(answers, to_node, delay_s / 2))

    async with await asyncio.start_server(serve, HOST, 0) as server:
        far = url.set(port=server.sockets[0].getsockname()[1])
        node = Node(database_url=far.render_as_string(hide_password=False))
        try:
            await asyncio.to_thread(node.start)
            pair_s = await until_playing(node.port, guests[:2])
            return pair_s, await until_playing(node.port, guests[2:])
        finally:
            await asyncio.to_thread(node.close)
            await relays.wait(timeout_s=5)
            await relays.close()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.seek_rush", description=__doc__)
    parser.add_argument("--players", type=int, default=250, help="an even number")
    parser.add_argument("--delay-ms", type=float, default=50, help="added to each round trip")
    options = parser.parse_args()
    if options.players < 2 or options.players % 2:
        parser.error("--players must be even, and at least 2")
    with Postgres() as postgres:
        url = postgres.create_database()
        pair_s, crowd_s = uvloop.run(measure(url, options.players, options.delay_ms / 1000))
    print(f"One pair is playing after {pair_s:.1f} s.")
    print(f"All {options.players} are after {crowd_s:.1f} s, {crowd_s / pair_s:.1f} times as long.")
    sys.exit(crowd_s > MOST_S)


if __name__ == "__main__":
    main()
