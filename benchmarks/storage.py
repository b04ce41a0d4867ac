"""The bytes that a finished game takes in PostgreSQL, and what packing it costs and saves."""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence

import uvloop

from jare_server.games import commands, deadlines
from jare_server.games.clock import ClockTerms
from jare_server.games.decide import decide
from jare_server.games.events import Created
from jare_server.games.game import Step, begin
from jare_server.games.history import state_of
from jare_server.games.limits import GameLimits
from jare_server.games.packer import BATCH_GAMES, Packer
from jare_server.games.queries import log as game_log
from jare_server.games.queries.log import Append
from jare_server.games.replays import replayed
from jare_server.runtime.ids import new_id
from jare_server.runtime.limits import RuntimeLimits
from jare_server.runtime.migrate import migrate
from jare_server.runtime.services import Runtime
from jare_server.runtime.settings import Settings
from jare_server.vocabulary import DAY_MS
from tests.support.postgres import Postgres

from .load import seeding
from .load.measuring import machine
from .load.table import MOVES, scripts

MOST_BYTES = 2_500
PLAYERS = 100
ROUND_GAMES = 100
# By then the space that packed rows leave is being used again, as on a site that has run a while.
WARM_ROUNDS = 4
REPLAYS = 200
_SIZES = "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"


def played_log(number: int, at: int, white: str, black: str, dice: random.Random) -> list[Step]:
    """A rated game between people, who think for up to 15 s and lag by up to half a second."""
    terms = Created(at, "shax", "seek", white, black, ClockTerms(600, 5), rated=True)
    game = begin(new_id(), terms)
    log: list[Step] = [(terms, game)]
    for seat, move in scripts(number):
        command = commands.Move((white, black)[seat], game.seq, move, lag_ms=dice.randint(20, 500))
        log += decide(game, command, game.at + dice.randint(500, 15_000))
        game = log[-1][1]
    return log


async def store_round(runtime: Runtime, first: int, players: Sequence[str]) -> list[str]:
    """Begins some games and then ends them, through the queries that a node uses."""
    dice, began = random.Random(first), runtime.heartbeat.now() - DAY_MS
    logs = []
    for number in range(first, first + ROUND_GAMES):
        white, black = dice.sample(players, 2)
        logs.append(played_log(number, began + number - first, white, black, dice))
    async with runtime.database.write() as connection:
        for (terms, game), *_ in logs:
            check_at = deadlines.check_at(game, game.at, ())
            await game_log.create(connection, Append(game, [terms], check_at=check_at))
    for log in logs:
        async with runtime.database.write() as connection:
            rest = Append(log[-1][1], [event for event, _ in log[1:]], summarise=True)
            await game_log.append(connection, [rest])
    return [log[0][1].id for log in logs]


async def pack_all(runtime: Runtime, game_ids: Sequence[str]) -> float:
    """Gives this process's CPU time for it."""
    packer, used_s = Packer(runtime, GameLimits()), 0.0
    for start in range(0, len(game_ids), BATCH_GAMES):
        await runtime.heartbeat.beat()
        batch, began = game_ids[start : start + BATCH_GAMES], time.process_time()
        assert await packer.pack(batch, replaying=False) == len(batch)
        used_s += time.process_time() - began
    return used_s


async def replay_ratio(runtime: Runtime, packed: Sequence[str], rows: Sequence[str]) -> float:
    """Reads and replays a game of each form in turn, and compares the median times."""
    seconds: tuple[list[float], list[float]] = ([], [])
    for number in range(2 * REPLAYS):
        form, game_ids = number % 2, (packed, rows)[number % 2]
        began = time.perf_counter()
        await replayed(runtime, game_ids[number // 2 % len(game_ids)], state_of)
        seconds[form].append(time.perf_counter() - began)
    return statistics.median(seconds[0]) / statistics.median(seconds[1])


def sizes(postgres: Postgres) -> Counter[str]:
    rows = (line.split("|") for line in postgres.sql(_SIZES).splitlines())
    return Counter({table: int(size) for table, size in rows})


async def measure(postgres: Postgres, rounds: int) -> float:
    await migrate(postgres.url)
    # A pause between this process's heartbeats is no outage.
    limits = RuntimeLimits(outage_ms=DAY_MS, fresh_ms=DAY_MS)
    runtime = Runtime(Settings(database_url=postgres.url, redis_url=None, workers=0), limits)
    await runtime.heartbeat.start()
    players = [account.id for account in await seeding.accounts(runtime.database, PLAYERS)]
    packing_s = 0.0
    for number in range(WARM_ROUNDS + rounds):
        if number == WARM_ROUNDS:
            before, packing_s = sizes(postgres), 0.0
        packed = await store_round(runtime, number * ROUND_GAMES, players)
        packing_s += await pack_all(runtime, packed)
        postgres.sql("VACUUM")
    growth, games = sizes(postgres) - before, rounds * ROUND_GAMES
    ratio = await replay_ratio(runtime, packed, await store_round(runtime, 0, players))
    await runtime.database.close()

    each = growth.total() / games
    tables = ", ".join(f"{table} {size / games:,.0f}" for table, size in growth.most_common())
    print(f"A rated, timed game of {MOVES} moves takes {each:,.0f} bytes: {tables}")
    print(f"Packing takes {packing_s / games / MOVES * 1e6:.1f} µs of a node's CPU for each move")
    print(f"A packed game is read and replayed in {ratio:.2f} of the time of one in rows")
    return each


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.storage", description=__doc__)
    parser.add_argument("--rounds", type=int, default=30, help=f"of {ROUND_GAMES} games each")
    rounds = parser.parse_args().rounds
    print(machine())
    with Postgres(durable=False) as postgres:
        return int(uvloop.run(measure(postgres, rounds)) > MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main())
