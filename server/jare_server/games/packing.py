"""Packs a finished game's log into one compact value, and unpacks it. This is stored format 2.

It works on the stored text of the events, and gives back exactly that text. Nearly all of a log is
plain moves, which are kept as columns of small numbers. Any other event is kept as it was written,
so a new event or field needs no change here. The whole is MessagePack in a Zstandard frame.
"""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

import msgspec
import zstandard

from jare_engine import Side

from .clock import Clock
from .codec import UnknownEvent, decode_event
from .events import Event, Moved

_NUMBER = "(0|[1-9][0-9]{0,14})"
_PLAIN_MOVE = re.compile(
    rf'\{{"type":"moved","at":{_NUMBER},"move":"([\w-]*)"'
    rf'(?:,"clock":\[{_NUMBER},{_NUMBER},(null|"white"|"black"),{_NUMBER},{_NUMBER}\])?\}}'
)
# A move stores its place in this list: it has no clock, or it leaves this side's clock running.
_RUNNING = ("0", "null", '"white"', '"black"')
_SIDES: tuple[Side | None, ...] = (None, None, "white", "black")
_WHITE, _BLACK = 2, 3
# Words that most logs have, which then take no room. Stored values need it exactly as it is.
_DICTIONARY = zstandard.ZstdCompressionDict(
    b'{"type":"offered","at":17,"kind":"draw","side":"black"}{"type":"joined","at":19,"player":"'
    b'morris9","source":"friend","days_per_move":"computer","level":"challenge","tournament":"'
    b'resignation","timeout","aborted","quitter":"no_jare","blocked","move_limit","two_pieces",'
    b'{"type":"created","at":18,"variant":"shax","source":"seek","white":"","black":"",'
    b'"time_control":{"initial":600,"increment":2},"rated":true}'
    b'{"type":"ended","at":18,"winner":"white","reason":"","clock":[,null,1000,1000]}',
    dict_type=zstandard.DICT_TYPE_RAWCONTENT,
)
_compressor = zstandard.ZstdCompressor(dict_data=_DICTIONARY, write_checksum=True)
_decompressor = zstandard.ZstdDecompressor(dict_data=_DICTIONARY)


class _OtherEvents(msgspec.Struct, array_like=True):
    """The start of a packed log: the events that are not plain moves, by seq."""

    others: dict[int, str]


class _PackedLog(_OtherEvents, array_like=True):
    """`moves` has a space after each plain move, and each of `columns` has a number for each.

    The columns are the time since the move before, the place in `_RUNNING`, and what the move added
    to the time and to the allowance: first the mover's, then the other side's, which is seldom any.
    """

    moves: str
    columns: list[list[int]]


_Part = TypeVar("_Part", bound=_OtherEvents)


def pack(lines: Sequence[str]) -> bytes:
    """`lines` are a log's encoded events."""
    others, moves, rows = {}, [], []
    at = running = white = black = white_allowance = black_allowance = 0
    for seq, line in enumerate(lines):
        if not (match := _PLAIN_MOVE.fullmatch(line)):
            others[seq] = line
            continue
        stamp, move, white_ms, black_ms, side, white_lag, black_lag = match.groups("0")
        w, b, wa, ba = int(white_ms), int(black_ms), int(white_lag), int(black_lag)
        elapsed, mover, running = int(stamp) - at, running, _RUNNING.index(side)
        spent = elapsed if mover >= _WHITE else 0
        dw, db, dwa, dba = w - white, b - black, wa - white_allowance, ba - black_allowance
        if mover == _BLACK:
            rows.append((elapsed, running, db + spent, dba, dw, dwa))
        else:
            rows.append((elapsed, running, dw + spent, dwa, db, dba))
        moves.append(f"{move} ")
        at += elapsed
        white, black, white_allowance, black_allowance = w, b, wa, ba
    columns = [list(column) for column in zip(*rows, strict=True)]
    return _compress(_PackedLog(others, "".join(moves), columns))


def unpack(packed: bytes) -> list[str]:
    """The lines that `pack` was given. Raises `UnknownEvent`."""
    log = _decompress(packed, _PackedLog)
    lines = [
        f'{{"type":"moved","at":{at},"move":"{move}",'
        f'"clock":[{white},{black},{_RUNNING[running]},{white_lag},{black_lag}]}}'
        if running
        else f'{{"type":"moved","at":{at},"move":"{move}"}}'
        for at, move, running, white, black, white_lag, black_lag in _plain_moves(log)
    ]
    for seq, line in log.others.items():
        lines.insert(seq, line)
    return lines


def unpack_events(packed: bytes) -> list[Event]:
    """What `unpack`'s lines decode to, in less time. Raises `UnknownEvent`."""
    log = _decompress(packed, _PackedLog)
    events: list[Event] = [
        Moved(at, move, Clock(white, black, _SIDES[running], wa, ba) if running else None)
        for at, move, running, white, black, wa, ba in _plain_moves(log)
    ]
    for seq, line in log.others.items():
        events.insert(seq, decode_event(line))
    return events


def unpack_from(packed: bytes, from_seq: int, head: int) -> list[str]:
    """The lines from `from_seq` to `head`, the last. Raises `UnknownEvent`.

    A room keeps asking for the ending alone, and no move is unpacked for that.
    """
    if from_seq < head:
        return unpack(packed)[from_seq:]
    others = _decompress(packed, _OtherEvents).others
    return [others[from_seq]] if from_seq in others else []


def replace_in_others(packed: bytes, old: str, new: str) -> bytes:
    """Replaces text in every event but the plain moves. Raises `UnknownEvent`."""
    log = _decompress(packed, _PackedLog)
    log.others = {seq: line.replace(old, new) for seq, line in log.others.items()}
    return _compress(log)


def _plain_moves(log: _PackedLog) -> Iterator[tuple[int, str, int, int, int, int, int]]:
    """Each move's stamp, its text, its place in `_RUNNING`, and its clock's four numbers."""
    at = mover = white = black = white_allowance = black_allowance = 0
    rows = zip(log.moves.split(" ")[:-1], *log.columns, strict=True)
    for move, elapsed, running, time, allowance, other_time, other_allowance in rows:
        at += elapsed
        if mover == _BLACK:
            black += time - elapsed
            black_allowance += allowance
            white += other_time
            white_allowance += other_allowance
        else:
            white += time - elapsed if mover == _WHITE else time
            white_allowance += allowance
            black += other_time
            black_allowance += other_allowance
        yield at, move, running, white, black, white_allowance, black_allowance
        mover = running


def _compress(log: _PackedLog) -> bytes:
    return _compressor.compress(msgspec.msgpack.encode(log))


def _decompress(packed: bytes, part: type[_Part]) -> _Part:
    try:
        return msgspec.msgpack.decode(_decompressor.decompress(packed), type=part)
    except (zstandard.ZstdError, msgspec.DecodeError) as error:
        raise UnknownEvent(f"the packed log is damaged: {error}") from None
