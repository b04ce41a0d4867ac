"""From a file's bytes to text."""

import re

from charset_normalizer import from_bytes

from jare_engine.records.errors import RecordError
from jare_engine.records.limits import MAX_FILE_BYTES

_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    *("cp1252", "cp1250", "cp1251", "cp932", "gbk", "cp950"),
]
_DOCUMENTS = {"%PDF": "a PDF", "{\\rtf": "rich text (RTF)", "PK\x03\x04": "a zip or Office file"}
_NOT_TEXT = "The file is not text: save it as plain text or PGN"
_LINE_END = re.compile(r"\r+\n?")


def decode(data: bytes | str) -> str:
    """The text of a file, with `\\n` for line ends. Raises RecordError if it is not plain text."""
    if len(data) > MAX_FILE_BYTES:
        raise RecordError(f"The file is larger than {MAX_FILE_BYTES // 2**20} MiB", "too_large")
    text = data if isinstance(data, str) else _decode_bytes(data)
    # Padding, and the end-of-file mark of DOS.
    text = text.rstrip("\x00\x1a")
    for signature, kind in _DOCUMENTS.items():
        if text.startswith(signature):
            raise RecordError(f"The file is {kind}: save it as plain text", "not_text")
    if "\x00" in text:
        raise RecordError(_NOT_TEXT, "not_text")
    return _LINE_END.sub("\n", text)


def _decode_bytes(data: bytes) -> str:
    # The library scores text by how much it looks like prose, which moves do not. So no score
    # rules an encoding out, and UTF-8 wins whenever it is a match. UTF-16 and UTF-32 can pass for
    # UTF-8 too, but then with NULs.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    best = min(matches, key=lambda m: m.encoding != "utf_8" or "\x00" in str(m), default=None)
    if best is None:
        raise RecordError(_NOT_TEXT, "not_text")
    return str(best)
