"""What a game's tags say about its rules and its start, in our words or another program's."""

import re
import unicodedata

from jare_engine.errors import NotationError
from jare_engine.position import Position
from jare_engine.records._spelling import plain
from jare_engine.variants import VARIANTS, Variant


def _key(name: str) -> str:
    """A name without case, accents or punctuation, and with one way to write "nine men's"."""
    key = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())
    for word, digits in (("three", "3"), ("six", "6"), ("nine", "9"), ("twelve", "12")):
        key = key.replace(word, digits)
    return re.sub("m[ae]ns?morris", "mm", key)


_OTHER_NAMES = {
    "shax": ("Jare",),
    "shax-traditional": ("Traditional Shax",),
    "morris9": ("standard_9mm", "Mill", "Mills", "Morris", "Merels", "Mühle", "Muehle"),
}
_BY_NAME = {
    _key(name): variant
    for variant in VARIANTS.values()
    for name in (variant.id, variant.name, *_OTHER_NAMES.get(variant.id, ()))
}
# Sanmill writes "Custom" as soon as any setting, even a draw limit, is not the default.
_NO_NAME = {"custom", "standard", "fromposition", "unknown"}

# Sanmill lists the inner, middle and outer squares, each clockwise from the top midpoint.
_SANMILL_POINTS = "d5e5e4e3d3c3c4c5/d6f6f4f2d2b2b4b6/d7g7g4g1d1a1a4a7".replace("/", "")
_SANMILL_BOARD = re.compile(r"[o@*x]{8}/[o@*x]{8}/[o@*x]{8}")
_SANMILL_CELLS = {"o": "W", "@": "B", "*": "."}


def names_no_variant(tag: str) -> bool:
    return not tag.strip("?- ") or _key(tag) in _NO_NAME


def variant_named(name: str) -> Variant | None:
    return _BY_NAME.get(_key(name))


def read_start(variant: Variant, fen: str) -> Position:
    """The position of a FEN tag, or the usual start if it is empty. Raises NotationError."""
    fields = plain(fen.replace("…", "...")).split()
    if not fields:
        return Position.start(variant)
    if _SANMILL_BOARD.fullmatch(fields[0]):
        fields = _from_sanmill(variant, fields)
    return Position.parse(variant, " ".join([fields[0].upper(), *fields[1:]]))


def _from_sanmill(variant: Variant, fields: list[str]) -> list[str]:
    board = variant.board
    if len(fields) < 10 or len(board.points) != 24:
        raise NotationError(f"it is not a whole position of {variant.name}", "malformed_position")
    squares, turn, _, action, _, white_hand, _, black_hand = fields[:8]
    if action == "r" or "x" in squares:
        message = "it stops in the middle of a capture, or has marked points"
        raise NotationError(message, "malformed_position")
    squares = squares.replace("/", "")
    cells = (_SANMILL_CELLS[squares[_SANMILL_POINTS.index(point) // 2]] for point in board.points)
    rows = "/".join("".join(next(cells) for _ in range(length)) for length in board.rows)
    quiet = fields[15] if len(fields) > 16 and black_hand == "0" else "0"
    return [rows, turn, white_hand, black_hand, "-", "-", quiet]
