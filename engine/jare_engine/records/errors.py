"""Why a file, or one game in it, was refused."""

from typing import Any, Literal

from jare_engine.errors import IllegalCause, IllegalMove, NotationCause
from jare_engine.sides import Side

RecordCause = Literal[
    # The whole file.
    "too_large",
    "not_text",
    "no_games",
    "too_many_games",
    # One game.
    "unknown_variant",
    "ambiguous_variant",
    "ambiguous_games",
    "bad_tag",
    "bad_position",
    "no_moves",
    "too_many_moves",
    "unclosed",
    "too_deep",
    "not_a_move",
    "move_numbers",
    "illegal_move",
    "wrong_result",
]


class RecordError(ValueError):
    """A refusal, with a message for people and its parts for those who translate it."""

    def __init__(
        self,
        message: str,
        cause: RecordCause,
        index: int | None = None,
        move_number: int | None = None,
        illegal: IllegalMove | None = None,
        *,
        text: str | None = None,
        side: Side | None = None,
        rule: IllegalCause | NotationCause | None = None,
        read_as: str | None = None,
        choices: tuple[str, ...] = (),
    ) -> None:
        super().__init__(message)
        self.message = message
        self.cause: RecordCause = cause
        self.index = index
        """The game's number in the file, from 1. None when the whole file is refused."""
        self.move_number = move_number
        """The number of the pair of moves at fault, if the fault lies in one."""
        self.illegal = illegal
        """What the rules said, when the cause is `illegal_move`."""
        self.text = text
        """The start of the move, word, result or name at fault, if there is one."""
        self.side = side
        """Whose move it is, when the cause is `illegal_move`."""
        self.rule = rule
        """Which rule an illegal move or a bad start position breaks."""
        self.read_as = read_as
        """The id of the variant that the game was taken to be, if nothing named one."""
        self.choices = choices
        """The ids of variants in which the game would be read, if one of them were chosen."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.cause), self.__dict__
