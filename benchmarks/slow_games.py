"""What open slow games add to a node's idle CPU, its memory, and the latency of live moves.

Two sites run side by side, one empty and one with the slow games, so that a machine whose speed
drifts slows both alike.
"""

import argparse
import asyncio
import gc
from collections.abc import Sequence

import uvloop
from msgspec.structs import replace
from sqlalchemy import func, insert, select, text

from jare_server.games import commands, deadlines
from jare_server.games.codec import encode_event
from jare_server.games.decide import decide
from jare_server.games.events import Created, Event
from jare_server.games.game import begin
from jare_server.games.queries import log
from jare_server.games.tables import events, games
from jare_server.inbox import queries as inbox
from jare_server.runtime.database import Database, database_time
from jare_server.runtime.ids import new_id
from jare_server.vocabulary import DAY_MS

from .load import seeding
from .load.measuring import cpu_s, machine, memory_bytes, pace, percentile_ms, saturate
from .load.targets import Jare, jare

DAYS_PER_MOVE = 3
OPENING = ["d6", "b4", "f4", "d2"]
GAMES_PER_PLAYER = 10
CHUNK = 1_000
LIVE_GAMES = 50
MOVES_A_SECOND = 500
SETTLE_S = 3


async def store_slow_games(database: Database, count: int, youngest_ms: int) -> None:
    """Games whose turns began evenly over the two days before `youngest_ms` ago.

    The first of each chunk is played and stored as a node would. The rest are copies of it.
    """
    players = await seeding.guests(database, max(2, 2 * count // GAMES_PER_PLAYER))
    for start in range(0, count, CHUNK):
        async with database.write() as connection:
            at = await database_time(connection) - youngest_ms - 2 * DAY_MS * start // count
            white, black = players[0].id, players[1].id
            terms = Created(at, "shax", "friend", white, black, days_per_move=DAYS_PER_MOVE)
            game = begin(new_id(), terms)
            played: list[Event] = []
            for move in OPENING:
                mover = white if game.position.turn == "white" else black
                [(event, game)] = decide(game, commands.Move(mover, game.seq, move), at, ())
                played.append(event)
            check_at = deadlines.check_at(game, at, ())
            await log.create(connection, log.Append(game, [terms, *played], check_at=check_at))
            row = (await connection.execute(select(games).filter_by(id=game.id))).one()._asdict()
            rows, logs, turns = [], [], [_your_turn(game.id, white, black, at)]
            for number in range(start + 1, min(count, start + CHUNK)):
                white, black = (players[(number + seat) % len(players)].id for seat in range(2))
                game_id = new_id()
                rows.append(row | {"id": game_id, "white_id": white, "black_id": black})
                turns.append(_your_turn(game_id, white, black, at))
                logs += [
                    {"game_id": game_id, "seq": seq, "data": encode_event(event)}
                    for seq, event in enumerate([replace(terms, white=white, black=black), *played])
                ]
            if rows:
                await connection.execute(insert(events), logs)
                await connection.execute(insert(games), rows)
            await inbox.put(connection, turns)


def _your_turn(game_id: str, white: str, black: str, at: int) -> inbox.Stored:
    """The opening leaves White to move."""
    due_at, path = at + DAYS_PER_MOVE * DAY_MS, f"/game/{game_id}"
    return inbox.Stored(
        game_id, white, "your_turn", "", new_id(), path, game_id, black, None, at, due_at
    )


async def count_open(database: Database) -> int:
    query = select(func.count()).where(games.c.check_at.is_not(None), games.c.days_per_move > 0)
    async with database.read() as connection:
        return (await connection.execute(query)).scalar_one()


async def fill(site: Jare, count: int) -> None:
    database = Database(site.database_url)
    await store_slow_games(database, count, youngest_ms=0)
    async with database.write() as connection:
        # PostgreSQL would soon do this by itself, in the middle of the measurement.
        if connection.dialect.name == "postgresql":
            await connection.execute(text("ANALYZE"))
    await database.close()


async def idle_cpu_ms(sites: Sequence[Jare], seconds: float) -> list[float]:
    """Each node's CPU time for each second in which nobody is connected."""
    await asyncio.sleep(SETTLE_S)
    before = [cpu_s(site.servers) for site in sites]
    await asyncio.sleep(seconds)
    pairs = zip(sites, before, strict=True)
    return [1000 * (cpu_s(site.servers) - began) / seconds for site, began in pairs]


async def latencies_s(sites: Sequence[Jare], rounds: int) -> list[list[float]]:
    """Of moves in live games, at each site in turn."""
    found: list[list[float]] = [[] for _ in sites]
    for site in sites:
        await saturate(warming := await site.seat(10))
        for table in warming:
            table.close()
    seated = [await site.seat(LIVE_GAMES) for site in sites]
    # The generator's own collections would be counted as the server's latency.
    gc.disable()
    for _ in range(rounds):
        for tables, latencies in zip(seated, found, strict=True):
            latencies += (await pace(tables, MOVES_A_SECOND, 5 * LIVE_GAMES)).latencies_s
    gc.enable()
    for tables in seated:
        for table in tables:
            table.close()
    return found


async def missed_deadline_ms(site: Jare, still_open: int, count: int) -> float:
    """The node's CPU time for each game that it ends with nobody watching."""
    database = Database(site.database_url)
    if (found := await count_open(database)) != still_open:
        raise RuntimeError(f"{found} slow games were open, not {still_open}")
    before = cpu_s(site.servers)
    await store_slow_games(database, count, youngest_ms=(DAYS_PER_MOVE + 1) * DAY_MS)
    async with asyncio.timeout(60):
        while await count_open(database) > still_open:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    await database.close()
    return 1000 * (cpu_s(site.servers) - before) / count


async def measure(sites: Sequence[Jare], options: argparse.Namespace) -> None:
    rows = {"idle CPU, ms a second": await idle_cpu_ms(sites, options.idle)}
    rows["idle memory, MiB"] = [memory_bytes(site.servers) / 2**20 for site in sites]
    latencies = await latencies_s(sites, options.rounds)
    for percent in (50, 99):
        rows[f"move latency p{percent}, ms"] = [percentile_ms(each, percent) for each in latencies]
    rows["memory after play, MiB"] = [memory_bytes(site.servers) / 2**20 for site in sites]
    print(f"| | no slow games | {options.games:,} open | ratio |\n|---|--:|--:|--:|")
    for name, (empty, full) in rows.items():
        print(f"| {name} | {empty:.2f} | {full:.2f} | {full / empty:.2f} |")
    each_ms = await missed_deadline_ms(sites[1], options.games, min(options.games, CHUNK))
    print(f"\nA missed deadline takes {each_ms:.2f} ms of CPU, when many are due together.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.slow_games", description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--idle", type=float, default=45, help="seconds of idling to measure")
    parser.add_argument("--rounds", type=int, choices=range(1, 16), default=15, metavar="1-15")
    options = parser.parse_args()
    print(f"{machine()}; {options.store}\n")
    with jare(options.store) as empty, jare(options.store) as full:
        uvloop.run(fill(full, options.games))
        # Both start afresh, so that whatever a node loads as it starts is counted.
        for node in (*empty.servers, *full.servers):
            node.stop()
            node.start()
        uvloop.run(measure([empty, full], options))


if __name__ == "__main__":
    main()
