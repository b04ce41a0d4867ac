"""Lists of games, replays and imports, on the wire."""

from typing import Literal

from msgspec import Struct

from jare_server.games.messages import GameSummary, Snapshot
from jare_server.vocabulary import Side

# `win` and `loss` are from the side of the player whose games are listed.
Result = Literal["white", "black", "draw", "win", "loss"]


class GamePage(Struct):
    """Newest first. Pass `next` as `cursor` for the page after this one."""

    games: list[GameSummary]
    next: str | None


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
    """`index` is the game's number in the file, from 1."""

    index: int
    message: str
    cause: str | None = None


class Imported(Struct):
    games: list[Snapshot]
    refused: list[RefusedRecord]
