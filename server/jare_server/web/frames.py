"""The two kinds of WebSocket frame (RFC 6455) that every move needs. A library does all others."""

import struct
from functools import lru_cache

from websockets.frames import Frame, apply_mask  # type: ignore[attr-defined]

_FINAL_TEXT = 0x81
_MASKED = 0x80
# A payload shorter than this has its length in the frame's second byte.
_SHORT = 126
_HEADER_BYTES = 6


@lru_cache(maxsize=2_048)
def text_header(size: int) -> bytes:
    """With no compression or masking, this is all that a server's frame has before its payload."""
    if size < _SHORT:
        return struct.pack("!BB", _FINAL_TEXT, size)
    if size < 65_536:
        return struct.pack("!BBH", _FINAL_TEXT, 126, size)
    return struct.pack("!BBQ", _FINAL_TEXT, 127, size)


def short_text(data: bytes) -> bytes | None:
    """The message, if a client's bytes are exactly one frame that holds a whole, short text."""
    size = len(data) - _HEADER_BYTES
    if 0 <= size < _SHORT and data[0] == _FINAL_TEXT and data[1] == _MASKED | size:
        return apply_mask(data[_HEADER_BYTES:], data[2:_HEADER_BYTES])
    return None


def least_bytes(frame: Frame) -> int:
    """How long a client's frame was, if it gave its length in the shortest way, as it must."""
    size = len(frame.data)
    return _HEADER_BYTES + size + (0 if size < _SHORT else 2 if size < 65_536 else 8)
