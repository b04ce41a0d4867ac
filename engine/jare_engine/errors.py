"""The two ways in which the rules refuse something, each with a key that can be translated."""

from typing import Any, Literal

NotationCause = Literal[
    "unknown_variant",
    "malformed_move",
    "malformed_position",
    "too_many_pieces",
    "too_few_pieces",
    "hands_mismatch",
    "impossible_step",
    "impossible_first_jare",
    "freeing_due",
]

IllegalCause = Literal[
    "game_over",
    "no_such_point",
    "must_place",
    "must_slide",
    "must_remove",
    "banned_first_point",
    "point_taken",
    "point_empty",
    "not_your_piece",
    "not_adjacent",
    "must_free",
    "must_capture",
    "no_mill",
    "no_capture_now",
    "own_piece",
    "in_mill",
]

_QUOTED_CHARS = 24


def quote(text: str) -> str:
    """A short piece of untrusted text, safe to put in a message, a log or a database."""
    return repr(text if len(text) <= _QUOTED_CHARS else text[:_QUOTED_CHARS] + "…")


class NotationError(ValueError):
    """Text that is not a move, a possible position or the id of a variant."""

    def __init__(self, message: str, cause: NotationCause, point: str | None = None) -> None:
        super().__init__(message)
        self.cause: NotationCause = cause
        self.point = point

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.cause, self.point)


class IllegalMove(ValueError):
    """A well-formed move that the position does not allow. `point` is the one at fault, if any."""

    def __init__(self, message: str, cause: IllegalCause, point: str | None = None) -> None:
        super().__init__(message)
        self.cause: IllegalCause = cause
        self.point = point

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.cause, self.point)
