"""Where a table's file lies, and what its header says. This needs neither NumPy nor Numba."""

import hashlib
import struct
import zlib
from pathlib import Path
from typing import NamedTuple

from jare_engine.ai.solver.values import is_solvable, sliding_layers, sliding_name
from jare_engine.variants import Variant

VERSION = 1
_MAGIC = b"JareTabl"
# The magic, the version, what the table is of, and the fields of `Header`. A CRC-32 follows.
_LAYOUT = struct.Struct("<8sI16sQIQ")
HEADER_SIZE = _LAYOUT.size + 4
_RULES = (
    "id pieces quiet_limit opening_removals no_jare_remover full_board_draw freeing blockade_draws"
)


class TableError(Exception):
    """A table that is missing or cannot be trusted. The message names its file."""

    def __init__(self, path: Path, complaint: str) -> None:
        super().__init__(f"{path} {complaint}")
        self.path = path


class MissingTable(TableError):
    """A table that has not been built."""


class Header(NamedTuple):
    size: int
    """Of the data, before compression."""
    block_size: int
    directory_at: int


def has_full_tables(folder: Path, variant: Variant) -> bool:
    """Whether every sliding table is in the folder. It reads only their headers."""
    if not is_solvable(variant):
        return False
    try:
        for pieces in sliding_layers(variant):
            read_header(folder, variant, sliding_name(pieces))
    except TableError:
        return False
    return True


def table_path(folder: Path, variant: Variant, name: str) -> Path:
    return folder / variant.id / f"{name}.table"


def pack_header(variant: Variant, name: str, header: Header) -> bytes:
    packed = _LAYOUT.pack(_MAGIC, VERSION, _subject(variant, name), *header)
    return packed + zlib.crc32(packed).to_bytes(4, "little")


def read_header(folder: Path, variant: Variant, name: str) -> Header:
    """Raises TableError unless the file is this table, in this version of the format."""
    path = table_path(folder, variant, name)
    packed = read_bytes(path, 0, HEADER_SIZE)
    if len(packed) < HEADER_SIZE or not packed.startswith(_MAGIC):
        raise TableError(path, "is damaged: it does not start as a table does")
    _, version, subject, *fields = _LAYOUT.unpack_from(packed)
    if version != VERSION:
        raise TableError(path, f"has format {version}, and this Jare reads {VERSION}")
    if zlib.crc32(packed[:-4]) != int.from_bytes(packed[-4:], "little"):
        raise TableError(path, "is damaged in its header")
    if subject != _subject(variant, name):
        raise TableError(path, f"is not the table {name} of {variant.id}")
    header = Header(*fields)
    if not read_bytes(path, header.directory_at, 1):
        raise TableError(path, "is damaged: it is cut short")
    return header


def read_bytes(path: Path, start: int, length: int) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(start)
            return file.read(length)
    except FileNotFoundError:
        raise MissingTable(path, "is missing") from None
    except OSError as error:
        raise TableError(path, f"cannot be read: {error.strerror}") from None


def _subject(variant: Variant, name: str) -> bytes:
    rules = [getattr(variant, rule) for rule in _RULES.split()]
    return hashlib.sha256(repr((name, variant.board.id, rules)).encode()).digest()[:16]
