"""Turns a record file into games that are ready to store."""

import pickle
from typing import NamedTuple

import msgspec

from jare_engine.records import Record, RecordError, read_records
from jare_server.errors import Refused
from jare_server.games.game import Game
from jare_server.games.history import packed_log, replay, state_of

from .messages import RefusedRecord
from .records import log_of


class Parsed(NamedTuple):
    """The game has no id yet. `log` is its packed log, and `tags` a JSON object."""

    game: Game
    log: bytes
    tags: str


def parse(data: bytes, variant: str | None, now: int) -> list[bytes | RefusedRecord]:
    """Each `Parsed` is pickled apart, so that the node can unpack a few at a time.

    Raises `Refused` for a file that is bad as a whole.
    """

    def pickled(number: int, record: Record) -> bytes:
        # Lists are newest first, so this keeps the order of the file.
        log = log_of(record, now - number)
        tags = msgspec.json.encode(dict(record.tags)).decode()
        return pickle.dumps(Parsed(state_of(replay("", log)), packed_log(log), tags))

    try:
        records = enumerate(read_records(data, variant), 1)
    except RecordError as error:
        raise Refused("bad_record", error.message, cause=error.cause) from None
    return [
        pickled(n, entry) if isinstance(entry, Record) else _refusal(entry) for n, entry in records
    ]


def _refusal(error: RecordError) -> RefusedRecord:
    point = error.illegal.point if error.illegal else None
    return msgspec.convert({**vars(error), "point": point}, RefusedRecord)
