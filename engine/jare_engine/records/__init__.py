"""Game records: writing PGN, and reading the files that people have."""

from jare_engine.records.errors import RecordCause, RecordError
from jare_engine.records.limits import (
    MAX_FILE_BYTES,
    MAX_GAMES,
    MAX_MOVES,
    MAX_NESTING,
    MAX_TAG_CHARS,
    MAX_TAGS,
)
from jare_engine.records.positions import read_position
from jare_engine.records.reader import read_records
from jare_engine.records.record import Record, Result, result_for
from jare_engine.records.writer import write_record

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_GAMES",
    "MAX_MOVES",
    "MAX_NESTING",
    "MAX_TAGS",
    "MAX_TAG_CHARS",
    "Record",
    "RecordCause",
    "RecordError",
    "Result",
    "read_position",
    "read_records",
    "result_for",
    "write_record",
]
