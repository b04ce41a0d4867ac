"""From a file's bytes to text, and from text as people type it to one spelling."""

import codecs
import re
import string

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
# Letters of other Windows code pages, where Western text has no such bytes: a capital and small
# letters with no ASCII among them, and Polish letters that would be signs such as £ and ³.
_CODE_PAGES = {
    "cp1251": re.compile(
        rb"(?<![A-Za-z\x80-\xff])[\xc0-\xdf][\xe0-\xff]{2,}+(?![A-Za-z\x80-\xdf])"
    ),
    "cp1250": re.compile(rb"[\x8f\xa3\xaf][a-z]{2}|[A-Za-z][\xb3\xb9\xbf][a-z\xe6\xea\xf3]"),
}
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
    if b"\x00" in sample.rstrip(b"\x00"):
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
    page = next((name for name, sign in _CODE_PAGES.items() if sign.search(legacy)), "cp1252")
    return "".join(
        line.decode()
        if _is_utf_8(line)
        else line.replace(codecs.BOM_UTF8, b"").decode(page, "replace")
        for line in lines
    )


def _is_utf_8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


def _plain_spellings() -> dict[int, str]:
    alike = {
        " ": "\t\x1a\xa0\xad\u061c\u1680\u202f\u205f\u2060\u3000\ufeff"
        + _span(0x2000, 0x200F)
        + _span(0x202A, 0x202E)
        + _span(0x2066, 0x2069),
        "\n": "\v\f\x85\u2028\u2029",
        "-": "\u2043\u2212\u2500\u30fc\ufe58\ufe63" + _span(0x2010, 0x2015),
        ">": "\u2192\u21d2\u2794\u27f6",
        '"': "\xab\xbb\u2033" + _span(0x201C, 0x201F),
        "'": "\xb4\u2032" + _span(0x2018, 0x201B),
        ".": "\u2026\u3002",
        ",": "\u060c\u3001",
        "/": "\u2044\u2215",
        "|": "\u2502",
        # The multiplication signs, and the Cyrillic letters that look like Latin ones.
        "x": "\xd7\u2715\u2716\u2a2f\u0425\u0445",
        "a": "\u0410\u0430",
        "c": "\u0421\u0441",
        "e": "\u0415\u0435",
    }
    table = {ord(letter): plain for plain, letters in alike.items() for letter in letters}
    table |= {ord(letter): letter.lower() for letter in string.ascii_uppercase}
    table |= {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}  # Full-width forms.
    table |= {zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)}  # Arabic.
    return table


_PLAIN_SPELLINGS = _plain_spellings()


def plain(text: str) -> str:
    """Lower case, with ASCII for its look-alikes. Every character keeps its offset."""
    return text.translate(_PLAIN_SPELLINGS)
