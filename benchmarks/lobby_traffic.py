"""The bytes that one visitor to the lobby is sent, as the seeks and games around them grow."""

import asyncio
import itertools
import json
import sys
import time
from collections.abc import Sequence

import uvloop

from jare_server.store.database import Database

from .load import seeding
from .load.link import Link
from .load.measuring import pace
from .load.table import Table
from .load.targets import Jare, a_few_at_once, jare

SIZES = (20, 200, 1_000)
WATCH_S = 10
MOVE_EVERY_S = 10
# Often enough that the lobby differs at every refresh, which is the most that it can send.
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


async def visit(site: Jare, seekers: Sequence[Link], tables: Sequence[Table]) -> int:
    """Watches the lobby and its featured game, prints a row, and gives the largest update."""
    visitor = await Link.open(site.servers[0].port)
    visitor.send(b'{"type":"watch_lobby"}')
    lobby = json.loads(await visitor.expect(b'{"type":"lobby"'))
    visitor.send(json.dumps({"type": "watch", "game": lobby["featured"]}).encode())
    await visitor.expect(b'{"type":"game"')
    heard: list[bytes] = []
    visitor.on_message = heard.append
    before, began = visitor.received_bytes, time.monotonic()
    per_second = len(tables) / MOVE_EVERY_S
    await asyncio.gather(renew_seeks(seekers), pace(tables, per_second, int(per_second * WATCH_S)))
    elapsed_s, received = time.monotonic() - began, visitor.received_bytes - before
    visitor.transport.close()
    updates = [message for message in heard if message.startswith(b'{"type":"lobby"')]
    lobby, largest = json.loads(updates[-1]), max(map(len, updates))
    print(
        f"| {lobby['seeking']:,} | {lobby['playing'] // 2:,} | {lobby['online']:,} | {largest:,}"
        f" | {len(updates) / elapsed_s:.1f} | {received / elapsed_s:,.0f} |",
        flush=True,
    )
    return largest


async def measure(site: Jare) -> float:
    print("| seeks | games | online | largest update, bytes | updates/s | bytes/s |")
    print("|--:" * 6 + "|")
    seekers: list[Link] = []
    tables: list[Table] = []
    largest = []
    for size in SIZES:
        seekers += await new_seekers(site, size - len(seekers))
        tables += await site.seat(size - len(tables))
        largest.append(await visit(site, seekers, tables))
    return largest[-1] / largest[0]


def main() -> None:
    with jare("sqlite") as site:
        growth = uvloop.run(measure(site))
    print(
        f"\nWith {SIZES[-1] // SIZES[0]} times as many, an update is {growth:.2f} times as large."
    )
    sys.exit(growth > MOST_GROWTH)


if __name__ == "__main__":
    main()
