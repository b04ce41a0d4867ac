"""Reading a position that a caller sent."""

from jare_engine import IllegalMove, NotationError, Position, records
from jare_server.errors import Refused
from jare_server.vocabulary import VariantId


def read_position(variant: VariantId, text: str | None) -> Position:
    """The position in Jare's notation or Sanmill's, or the start if there is no text."""
    try:
        return Position.start(variant) if text is None else records.read_position(variant, text)
    except NotationError as error:
        raise as_refusal(error) from None


def as_refusal(error: IllegalMove | NotationError) -> Refused:
    """The engine's objection, as the server's."""
    if isinstance(error, IllegalMove):
        return Refused("illegal_move", str(error), cause=error.cause, point=error.point)
    return Refused("bad_notation", str(error), cause=error.cause, point=error.point)
