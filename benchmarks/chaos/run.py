"""Three nodes, scripted rated games, and faults, until there have been enough of each."""

import asyncio
import itertools
import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

import httpx
from sqlalchemy import update

from benchmarks.load import seeding
from jare_engine import VARIANTS
from jare_server.accounts.names import name_key
from jare_server.accounts.tables import players
from jare_server.listener import allow_many_sockets
from jare_server.runtime.database import Database
from tests.support.node import Node
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.waiting import eventually

from .evidence import Json, Stored, Transcript, read_database
from .faults import Fault, node_faults, store_faults
from .player import Player

# Fewer than the tables, so that one player's games often end together.
ACCOUNTS = 60
# The HTTP client's pool slows to a crawl when hundreds of requests queue in it.
REQUESTS_AT_ONCE = 12
THINK_S = 0.25
CLOCK = {"initial": 180, "increment": 2}


@dataclass
class Run:
    transcripts: dict[str, Transcript] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    returns: list[tuple[float, float]] = field(default_factory=list)
    tracebacks: int = 0
    calm: bool = False
    """The faults are over, and the last games are played out at full speed."""

    def think_s(self) -> float:
        return 0 if self.calm else THINK_S

    @property
    def moves(self) -> int:
        return sum(len(transcript.sent) for transcript in self.transcripts.values())


async def chaos(seed: int, *, tables: int, moves: int, faults: int) -> tuple[Run, Stored]:
    """The seed fixes the faults and each table's dice, though not how the two interleave."""
    allow_many_sockets()
    run = Run()
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        nodes = [Node(database_url=postgres.url, redis_url=redis.url) for _ in range(3)]
        for node in nodes:
            stack.callback(node.close)
            node.start(wait=False)
        for node in nodes:
            node.wait_ready()
        accounts = await _accounts(postgres.url)

        async def inflict(lane: Iterator[Fault]) -> None:
            await eventually(lambda: len(run.transcripts) >= tables, timeout_s=120)
            for count in itertools.count():
                if count >= faults / 2 and run.moves >= moves:
                    return
                run.faults.append(await asyncio.to_thread(next, lane))

        async def table(number: int) -> None:
            dice = random.Random(f"{seed} table {number}")
            while not run.calm:
                await _play_a_game(http, turns, nodes, dice.sample(accounts, 2), run, dice)

        turns = asyncio.Semaphore(REQUESTS_AT_ONCE)
        async with (
            httpx.AsyncClient(timeout=5, trust_env=False) as http,
            asyncio.TaskGroup() as group,
        ):
            for number in range(tables):
                group.create_task(table(number))
            await asyncio.gather(
                inflict(node_faults(nodes, random.Random(f"{seed} nodes"))),
                inflict(store_faults(postgres, redis, random.Random(f"{seed} stores"))),
            )
            run.calm = True
        run.tracebacks = sum(node.log().count("Traceback") for node in nodes)
        return run, await read_database(postgres.url)


async def _accounts(url: str) -> list[seeding.Guest]:
    """Each is named by its id. None has a password, since hashing is not what is on trial."""
    database = Database(url)
    made = await seeding.guests(database, ACCOUNTS)
    async with database.write() as connection:
        for account in made:
            named = {"kind": "account", "name": account.id, "name_key": name_key(account.id)}
            await connection.execute(update(players).filter_by(id=account.id).values(named))
    await database.close()
    return made


async def _play_a_game(
    http: httpx.AsyncClient,
    turns: asyncio.Semaphore,
    nodes: Sequence[Node],
    pair: Sequence[seeding.Guest],
    run: Run,
    dice: random.Random,
) -> None:
    async def post(player: seeding.Guest, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {player.token}"}
        async with turns:
            answer = await http.post(dice.choice(nodes).url + path, json=body, headers=headers)
        return dict(answer.raise_for_status().json())

    terms = {"variant": dice.choice(list(VARIANTS)), "time_control": CLOCK, "rated": True}
    while True:
        await asyncio.sleep(dice.uniform(0, 2))
        with suppress(httpx.HTTPError):
            challenge = await post(pair[0], "/api/challenges", terms | {"to": pair[1].id})
            game = await post(pair[1], f"/api/challenges/{challenge['id']}/accept")
            break
    # Two tables that chose the same pair at once may have been given the same game.
    if game["id"] in run.transcripts:
        return
    transcript = run.transcripts[game["id"]] = Transcript()
    tokens, ports = dict(pair), [node.port for node in nodes]
    seats = [
        Player(game["id"], side, tokens[game[side]["id"]], ports, transcript, dice, run.think_s)
        for side in ("white", "black")
    ]
    await asyncio.gather(*(player.play() for player in seats))
    run.returns += itertools.chain.from_iterable(player.returns for player in seats)
