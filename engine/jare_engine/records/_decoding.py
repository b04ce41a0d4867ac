"""From a file's bytes to text."""

import codecs
import re

from jare_engine.records.errors import RecordError
from jare_engine.records.limits import MAX_FILE_BYTES

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_DOCUMENTS = {"%PDF": "a PDF", "{\\rtf": "rich text (RTF)", "PK\x03\x04": "a zip or Office file"}
_LINE_END = re.compile(r"\r+\n?")
_WORD = rb"(?<![A-Za-z\x80-\xff])%s(?![a-z])"
# Each Windows code page, and what its words look like where Western text has no such bytes: Polish
# letters that would be signs such as £ and ³, a Cyrillic word, or a run of common characters.
# A run is bounded because another may start inside it, and the search must stay linear.
_CODE_PAGES = {
    "cp1250": re.compile(
        rb"[\x8f\xa3\xaf][a-z]{2}|[A-Za-z][\xb3\xb9\xbf][a-z\xe6\xea\xf3]|[a-z]{3}\xb3"
    ),
    "cp1251": re.compile(_WORD % rb"[\xc0-\xff][\xb8\xe0-\xff]{2,}+(?![A-Z\x80-\xdf])"),
    "cp932": re.compile(
        # Windows-1252's dashes and curly quotes, each before a letter, would pass for kanji.
        rb"(?!(?:[\x91-\x97][A-Za-z]){2,16}+(?![\x80-\xff]))"
        + _WORD % rb"(?:[\x81-\x83\x88-\x98][\x40-\x7e\x80-\xfc]){2,16}+"
    ),
    "gbk": re.compile(_WORD % rb"(?:[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]){2,16}+"),
    "cp950": re.compile(_WORD % rb"(?:[\xa1-\xc6][\x40-\x7e\xa1-\xfe]){2,16}+"),
}
_NARROW_TEXT = re.compile(rb"[ -~\r\n]{32}")
_PRINTABLE = re.compile(r"[ -~]")


def decode(data: bytes | str) -> str:
    """The text of a file, with `\\n` for line ends."""
    if len(data) > MAX_FILE_BYTES:
        raise RecordError(f"The file is larger than {MAX_FILE_BYTES // 2**20} MiB", "too_large")
    text = data if isinstance(data, str) else _decode_bytes(data)
    # Padding, and the end-of-file mark of DOS.
    text = text.rstrip("\x00\x1a")
    for signature, kind in _DOCUMENTS.items():
        if text.startswith(signature):
            raise RecordError(f"The file is {kind}: save it as plain text", "not_text")
    if "\x00" in text:
        raise RecordError("The file is not text: save it as plain text or PGN", "not_text")
    return _LINE_END.sub("\n", text)


def _decode_bytes(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data[len(mark) :].decode(encoding, "replace")
    sample = data[:4096]
    # Wide text that was appended to narrow would be read alone, so that is left to be refused.
    if b"\x00" in sample.rstrip(b"\x00") and not _NARROW_TEXT.search(sample):
        # Records are mostly ASCII, and only the right width and byte order bring that out.
        for encoding in _WIDE_ENCODINGS:
            text = sample.decode(encoding, "replace")
            if "\x00" not in text.rstrip("\x00") and 2 * len(_PRINTABLE.findall(text)) > len(text):
                return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, because files joined from several sources mix encodings.
        lines = data.splitlines(keepends=True)
    legacy = b"".join(line for line in lines if not _is_utf_8(line))
    rest = "".join(line.decode() for line in lines if _is_utf_8(line))
    page = min(("cp1252", *_CODE_PAGES), key=lambda page: _doubts(page, legacy, rest))
    return "".join(
        line.decode()
        if _is_utf_8(line)
        else line.replace(codecs.BOM_UTF8, b"").decode(page, "replace")
        for line in lines
    )


def _doubts(page: str, legacy: bytes, rest: str) -> tuple[int, int]:
    """How much of a file a code page would break, and then how little of it looks like its words.

    In Japanese and Chinese a character's second byte may be that of a brace or a bracket. So the
    wrong page ends comments early or never, and costs the moves and not just the names.
    """
    text = legacy.decode(page, "replace") + rest
    unpaired = sum(abs(text.count(left) - text.count(right)) for left, right in ("{}", "[]"))
    words = _CODE_PAGES[page].findall(legacy) if page in _CODE_PAGES else []
    return text.count("\ufffd") + unpaired, -sum(map(len, words))


def _is_utf_8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line
