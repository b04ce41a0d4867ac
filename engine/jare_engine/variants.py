"""The variants, as data for the one rules core. A released variant's rules never change."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal

from jare_engine.boards import LARGE, LARGE_DIAGONALS, MEDIUM, SMALL, Board
from jare_engine.sides import Side


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Variant:
    """A board, a number of pieces and the rule switches. The defaults are plain Morris.

    The switches, from `mill_wins` on, are not public, and nor is making a variant of one's own.
    """

    id: str
    name: str
    board: Board
    pieces: int
    """How many pieces each side starts with."""
    quiet_limit: int
    """Slides and flights in a row, without a capture, that draw the game."""
    mill_wins: bool = False
    """The first mill ends the game, and nothing is ever captured."""
    mills_protect: bool = True
    """A piece in a mill is safe while its side has a piece on the board outside any mill."""
    flying: bool = False
    """A side with an empty hand and three pieces may move to any empty point."""
    three_piece_limit: int | None = None
    """The quiet count that draws once both sides are down to three pieces."""
    opening_removals: bool = False
    """Placing captures nothing. Then each side removes a piece, led by the first jare's maker."""
    no_jare_remover: Side | None = None
    """Who removes first when placing made no jare. With None there are no removals."""
    full_board_draw: Literal["no_jare", "full_board"] | None = None
    """The reason given for the draw when it is time to slide and the board is full."""
    freeing: bool = False
    """A blocked side's opponent must open a way for it, if one slide can."""
    blockade_draws: bool = False
    """A side that stays blocked draws instead of losing."""
    banned_first_points: tuple[str, ...] = ()
    """Where White's first piece may not go."""

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"


_SHAX = Variant(
    id="shax",
    name="Shax",
    board=LARGE,
    pieces=12,
    quiet_limit=100,
    mills_protect=False,
    opening_removals=True,
    full_board_draw="no_jare",
    freeing=True,
)

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {
        variant.id: variant
        for variant in (
            _SHAX,
            replace(
                _SHAX,
                id="shax-traditional",
                name="Shax, traditional",
                no_jare_remover="black",
                full_board_draw=None,
                blockade_draws=True,
            ),
            Variant(
                id="morris9",
                name="Nine Men's Morris",
                board=LARGE,
                pieces=9,
                quiet_limit=50,
                flying=True,
                three_piece_limit=10,
            ),
            Variant(
                id="morris12",
                name="Twelve Men's Morris",
                board=LARGE_DIAGONALS,
                pieces=12,
                quiet_limit=50,
                flying=True,
                three_piece_limit=10,
                full_board_draw="full_board",
            ),
            Variant(id="morris6", name="Six Men's Morris", board=MEDIUM, pieces=6, quiet_limit=50),
            Variant(
                id="morris3",
                name="Three Men's Morris",
                board=SMALL,
                pieces=3,
                quiet_limit=30,
                mill_wins=True,
                banned_first_points=("b2",),
            ),
        )
    }
)
