"""Playing on under the traditional rules, after a game of Shax was drawn for want of a jare."""

from functools import reduce

from jare_engine import Position
from jare_server.errors import Refused
from jare_server.games.game import Game
from jare_server.vocabulary import VariantId

TRADITIONAL: VariantId = "shax-traditional"


def traditional_position(game: Game) -> str:
    """Where the game's moves lead under the traditional rules. Raises `Refused`."""
    if game.reason != "no_jare" or game.terms.rated:
        raise Refused(
            "not_eligible", "Only a casual game of Shax that ended with no jare can be played on."
        )
    return str(reduce(Position.play, game.moves, Position.parse(TRADITIONAL, str(game.start))))
