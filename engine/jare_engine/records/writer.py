"""Writing a record as PGN."""

from collections.abc import Iterable, Iterator

from jare_engine.errors import quote
from jare_engine.position import Position
from jare_engine.records.record import DERIVED_TAGS, TAG_NAME, Record, one_line

_LEADING_TAGS = ("Event", "Site", "Date", "Round", "White", "Black", "Result", "Variant")
_LINE_CHARS = 79


def write_record(record: Record) -> str:
    """The record as PGN. It ends with a blank line, so joined records make a file of many.

    Raises ValueError for an illegal move, a bad tag name, or clocks that don't match the moves.
    """
    if record.clocks_ms and len(record.clocks_ms) != len(record.moves):
        raise ValueError(f"{len(record.clocks_ms)} clocks for {len(record.moves)} moves")
    return "\n".join([*_tag_lines(record), "", *_wrap(_move_text(record)), "", ""])


def _tag_lines(record: Record) -> Iterator[str]:
    tags = {name: value for name, value in record.tags.items() if name.lower() not in DERIVED_TAGS}
    tags |= {"Result": record.result, "Variant": record.start.variant.name}
    if record.start != Position.start(record.start.variant):
        tags |= {"SetUp": "1", "FEN": str(record.start)}
    for name in dict.fromkeys([*(name for name in _LEADING_TAGS if name in tags), *tags]):
        if not TAG_NAME.fullmatch(name):
            raise ValueError(f"{quote(name)} is not a tag name: use up to 64 letters, digits and _")
        value = one_line(tags[name]).replace("\\", "\\\\").replace('"', '\\"')
        yield f'[{name} "{value}"]'


def _move_text(record: Record) -> Iterator[str]:
    """The pieces of the move text, each of which stays on one line."""
    clocks_ms = record.clocks_ms or (None,) * len(record.moves)
    number, last_mover = 0, None
    for position, move, clock_ms in zip(record.positions(), record.moves, clocks_ms, strict=False):
        if position.turn == "white":
            if last_mover == "white":
                yield "--"
            number += 1
            yield f"{number}. {move}"
        elif last_mover == "white":
            yield move
        else:
            number += 1
            yield f"{number}. -- {move}" if last_mover else f"{number}... {move}"
        if clock_ms is not None:
            minutes, seconds = divmod(max(clock_ms, 0) // 1000, 60)
            yield f"{{[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]}}"
        last_mover = position.turn
    yield record.result


def _wrap(pieces: Iterable[str]) -> Iterator[str]:
    line = ""
    for piece in pieces:
        if line and len(line) + 1 + len(piece) > _LINE_CHARS:
            yield line
            line = ""
        line = f"{line} {piece}" if line else piece
    yield line
