"""Why a file, or one game in it, was refused."""

from typing import Any, Literal

from jare_engine.errors import IllegalMove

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

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.cause, self.index, self.move_number, self.illegal)
