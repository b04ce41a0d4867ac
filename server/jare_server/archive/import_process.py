"""Turns a record file into games. `main` does so in a process of its own.

A large file is seconds of pure Python, which in a thread would keep the GIL from the event loop.
"""

import os
import pickle
import sys
from contextlib import suppress
from typing import NamedTuple

from jare_engine.records import Record, RecordError, read_records
from jare_server.games.events import Event
from jare_server.games.game import Game
from jare_server.games.history import replay

from .records import log_of

NICENESS = 10


class Parsed(NamedTuple):
    """The game has no id yet."""

    game: Game
    log: list[Event]
    tags: dict[str, str]


def parse(data: bytes, variant: str | None, now: int) -> list[bytes | RecordError] | RecordError:
    """Each game is pickled apart, so that the server can unpack a few at a time."""

    def pack(number: int, record: Record) -> bytes:
        # Lists are newest first, so this keeps the order of the file.
        log = log_of(record, now - number)
        return pickle.dumps(Parsed(replay("", log).game, log, dict(record.tags)))

    try:
        records = enumerate(read_records(data, variant), 1)
    except RecordError as error:
        return error
    return [pack(n, record) if isinstance(record, Record) else record for n, record in records]


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    variant, now = sys.argv[1:]
    with suppress(BrokenPipeError, KeyboardInterrupt):
        pickle.dump(parse(sys.stdin.buffer.read(), variant or None, int(now)), sys.stdout.buffer)
