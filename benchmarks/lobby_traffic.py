"""The bytes that one visitor to the lobby is sent, as the seeks and games around them grow."""

import asyncio
import itertools
import json
import sys
import time
from collections.abc import Sequence

import uvloop

from jare_server.runtime.database import Database

from .load import seeding
from .load.link import Link
from .load.measuring import pace
from .load.table import Table
from .load.targets import Jare, a_few_at_once, jare

SIZES = (20, 200, 1_000)
WATCH_S = 30
MOVE_EVERY_S = 10
# Often enough that the lobby differs at every refresh.
NEW_SEEKS_A_SECOND = 4
MOST_GROWTH = 1.1
# All want the same side, so none of them ever pairs.
SEEK = json.dumps(
    {
        "type": "seek",
        "variants": ["shax"],
        "time_control": {"initial": 300, "increment": 3},
        "side": "white",
    }
).encode()


async def new_seekers(site: Jare, count: int) -> list[Link]:
    async def seek(guest: seeding.Guest) -> Link:
        link = await Link.open(site.servers[0].port, token=guest.token)
        link.send(SEEK)
        if b'"seeking"' not in (answer := await link.expect(b"{")):
            raise ConnectionError(answer.decode())
        return link

    database = Database(site.database_url)
    guests = await seeding.guests(database, count)
    await database.close()
    return await a_few_at_once(map(seek, guests))


async def renew_seeks(seekers: Sequence[Link]) -> None:
    for link in itertools.islice(itertools.cycle(seekers), WATCH_S * NEW_SEEKS_A_SECOND):
        link.send(SEEK)
        await asyncio.sleep(1 / NEW_SEEKS_A_SECOND)


async def visit(site: Jare, seekers: Sequence[Link], tables: Sequence[Table]) -> float:
    """Watches the lobby and its featured game, prints a row, and gives the bytes a second."""
    visitor = await Link.open(site.servers[0].port)
    visitor.send(b'{"type":"watch_lobby"}')
    whole = await visitor.expect(b'{"type":"lobby"')
    visitor.send(json.dumps({"type": "watch", "game": json.loads(whole)["featured"]}).encode())
    await visitor.expect(b'{"type":"game"')
    heard: list[bytes] = []
    visitor.on_message = heard.append
    before, began = visitor.received_bytes, time.monotonic()
    move_rate = len(tables) / MOVE_EVERY_S
    await asyncio.gather(renew_seeks(seekers), pace(tables, move_rate, int(move_rate * WATCH_S)))
    elapsed_s, received = time.monotonic() - began, visitor.received_bytes - before
    visitor.transport.close()
    updates = [message for message in heard if message.startswith(b'{"type":"lobby_changed"')]
    lobby, per_second = json.loads(updates[-1]), received / elapsed_s
    print(
        f"| {lobby['seeking']:,} | {lobby['playing'] // 2:,} | {lobby['online']:,} | {len(whole):,}"
        f" | {len(updates) / elapsed_s:.1f} | {per_second:,.0f} |",
        flush=True,
    )
    return per_second


async def measure(site: Jare) -> float:
    print("| seeks | games | online | first message, bytes | updates/s | bytes/s |")
    print("|--:" * 6 + "|")
    seekers: list[Link] = []
    tables: list[Table] = []
    traffic = []
    for size in SIZES:
        seekers += await new_seekers(site, size - len(seekers))
        tables += await site.seat(size - len(tables))
        traffic.append(await visit(site, seekers, tables))
    return traffic[-1] / traffic[0]


def main() -> None:
    with jare("sqlite") as site:
        growth = uvloop.run(measure(site))
    print(
        f"\nWith {SIZES[-1] // SIZES[0]} times as many, a visitor gets {growth:.2f} times as much."
    )
    sys.exit(growth > MOST_GROWTH)


if __name__ == "__main__":
    main()
