"""A table's file: bytes compressed in blocks, so that one of them can be read without the rest.

The header comes first, then the blocks, then the directory, which has each block's length and each
row's key. The header has a CRC-32. The rest are Zstandard frames, each with its own checksum.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import zstandard
from numpy.typing import NDArray

from jare_engine.ai.solver.headers import (
    HEADER_SIZE,
    Header,
    TableError,
    pack_header,
    read_bytes,
    read_header,
    table_path,
)
from jare_engine.variants import Variant

_BLOCK = 1 << 16
_BATCH = 256
"""How many blocks one thread compresses at a time."""


def write_table(
    folder: Path,
    variant: Variant,
    name: str,
    keys: NDArray[np.int64],
    data: NDArray[np.uint8],
    *,
    level: int = 1,
    map_: Callable[[Callable[[int], list[bytes]], range], Iterable[list[bytes]]] = map,
) -> None:
    """Store rows of equal length under their ascending keys. The file appears only when whole."""
    data = data.ravel()

    def compress(start: int) -> list[bytes]:
        compressor = zstandard.ZstdCompressor(level, write_checksum=True)
        starts = range(start, min(start + _BATCH * _BLOCK, len(data)), _BLOCK)
        return [compressor.compress(data[at : at + _BLOCK].data) for at in starts]

    path = table_path(folder, variant, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    try:
        with unfinished.open("wb") as file:
            file.seek(HEADER_SIZE)
            lengths: list[int] = []
            for frames in map_(compress, range(0, len(data), _BATCH * _BLOCK)):
                lengths += map(file.write, frames)
            header = Header(len(data), _BLOCK, file.tell())
            directory = np.concatenate([lengths, np.diff(keys, prepend=0)]).astype("<u4")
            compressor = zstandard.ZstdCompressor(level, write_checksum=True)
            file.write(compressor.compress(directory.tobytes()))
            file.seek(0)
            file.write(pack_header(variant, name, header))
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


class TableFile:
    """A table on disk. It keeps only its directory in memory, and no file open."""

    def __init__(self, folder: Path, variant: Variant, name: str) -> None:
        self.path = table_path(folder, variant, name)
        self.size, self.block_size, directory_at = read_header(folder, variant, name)
        self.blocks = -(-self.size // self.block_size)
        directory = np.frombuffer(self._unpack(directory_at, -1, "its directory"), "<u4")
        self._offsets = np.cumsum([HEADER_SIZE, *directory[: self.blocks].tolist()])
        self.keys = np.cumsum(directory[self.blocks :], dtype=np.int32)
        self.row_size = self.size // len(self.keys)

    def row_start(self, key: int) -> int:
        """Where in the data the row with this key starts."""
        # With a Python integer, NumPy would first convert every key.
        return int(self.keys.searchsorted(np.int32(key))) * self.row_size

    def block(self, number: int) -> bytes:
        start, end = self._offsets[number : number + 2].tolist()
        return self._unpack(start, end - start, f"block {number}")

    def read_all(self) -> NDArray[np.uint8]:
        data = np.empty(self.size, np.uint8)
        for number in range(self.blocks):
            start = number * self.block_size
            data[start : start + self.block_size] = np.frombuffer(self.block(number), np.uint8)
        return data

    def _unpack(self, start: int, length: int, part: str) -> bytes:
        # Read as a stream, so that a damaged frame cannot ask for memory by claiming a size.
        stream = zstandard.ZstdDecompressor().decompressobj()
        try:
            data = stream.decompress(read_bytes(self.path, start, length))
            if stream.eof and not stream.unused_data:
                return data
        except zstandard.ZstdError:
            pass
        raise TableError(self.path, f"is damaged in {part}")
