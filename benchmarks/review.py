"""The time that a review of a 60-move game takes, from the request to the report. Run it alone."""

import asyncio
import random
import time

from jare_engine import Position
from jare_engine.records import Record, write_record
from tests.support.client import Client
from tests.support.node import Node

MOVES = 60
GOAL_S = 15


def random_game(variant: str, dice: random.Random) -> Record:
    """Random moves are seldom the best, so nearly every one needs both of its searches."""
    while True:
        position, moves = Position.start(variant), list[str]()
        while len(moves) < MOVES and (legal := position.legal_texts()):
            moves.append(dice.choice(legal))
            position = position.play(moves[-1])
        if len(moves) == MOVES:
            return Record(Position.start(variant), tuple(moves))


async def measure(url: str) -> None:
    async with Client(url) as client:
        await client.become_guest()
        # This is answered once the worker has loaded its kernel.
        warm_up = {"variant": "shax", "position": str(Position.start("shax"))}
        await client.call("POST", "/api/analysis", json=warm_up, timeout=600)
        for variant in ("shax", "morris9", "morris12"):
            record = write_record(random_game(variant, random.Random(1)))
            [game] = (await client.call("POST", "/api/imports", content=record))["games"]
            began = time.monotonic()
            while (await client.post(f"/api/games/{game['id']}/review"))["status"] != "done":  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            print(f"{variant:10} {time.monotonic() - began:5.1f} s (goal: under {GOAL_S} s)")


if __name__ == "__main__":
    with Node(workers=1) as node:
        asyncio.run(measure(node.url))
