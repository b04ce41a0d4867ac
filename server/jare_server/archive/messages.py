"""Lists of games, replays and imports, on the wire."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.games.messages import GameSummary, Snapshot
from jare_server.vocabulary import Side, VariantId
from jare_server.web.messages import Id

# `win` and `loss` are from the side of the player whose games are listed.
Result = Literal["white", "black", "draw", "win", "loss"]


class GamePage(Struct):
    """Newest first. Pass `next` as `cursor` for the page after this one."""

    games: list[GameSummary]
    next: str | None


class Names(Struct):
    names: list[str]


class Ply(Struct):
    """A move, and how things stood after it. `elapsed_ms` is the time since the move before."""

    move: str
    side: Side
    position: str
    elapsed_ms: int | None
    white_ms: int | None
    black_ms: int | None


class Replay(Struct):
    """`tags` are those of an imported game's record."""

    game: Snapshot
    plies: list[Ply]
    tags: dict[str, str]


class RefusedRecord(Struct, omit_defaults=True):
    """Why a game was not imported: an English `message`, and its facts for other languages.

    `index` is the game's number in the file, from 1. `text` is the move, word, result or name at
    fault. An illegal move has its `side`, the `rule` that it breaks, and perhaps a `point`.
    `read_as` is the variant that was assumed, and `choices` are variants that would fit.
    """

    index: int
    message: str
    cause: str | None = None
    move_number: int | None = None
    text: str | None = None
    side: Side | None = None
    rule: str | None = None
    point: str | None = None
    read_as: VariantId | None = None
    choices: list[VariantId] = []


class Imported(Struct):
    """`repeated` has the ids of those `games` that you had imported before."""

    games: list[Snapshot]
    refused: list[RefusedRecord]
    repeated: list[str]


class GameIds(Struct):
    games: Annotated[list[Id], Meta(max_length=100)]
