"""Game records: writing PGN, and reading the files that people have."""

from jare_engine.records.record import Record, Result, result_for
from jare_engine.records.writer import write_record

__all__ = ["Record", "Result", "result_for", "write_record"]
