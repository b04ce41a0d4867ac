"""The rules of Shax and the Morris games: boards, variants, positions and their notation.

Only the names here and in `jare_engine.records` are public. Import them from those two places:
the modules below them may move, and so may the computer player, `jare_engine.ai`.
"""

from jare_engine._fields import Step
from jare_engine.boards import Board
from jare_engine.errors import IllegalCause, IllegalMove, NotationCause, NotationError
from jare_engine.moves import Move
from jare_engine.position import Position
from jare_engine.sides import Outcome, Reason, Side, opponent
from jare_engine.variants import VARIANTS, Variant

__all__ = [
    "VARIANTS",
    "Board",
    "IllegalCause",
    "IllegalMove",
    "Move",
    "NotationCause",
    "NotationError",
    "Outcome",
    "Position",
    "Reason",
    "Side",
    "Step",
    "Variant",
    "opponent",
]
