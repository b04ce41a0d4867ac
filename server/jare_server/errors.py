"""Refusals: every way in which the server says no, on the socket and over HTTP."""

from typing import Any, Literal

from msgspec import Struct

ErrorCode = Literal[
    # Any request
    "bad_request",
    "too_large",
    "rate_limited",
    "unauthorized",
    "forbidden",
    "bad_origin",
    "not_found",
    "method_not_allowed",
    "unavailable",
    "internal",
    # Play
    "bad_notation",
    "illegal_move",
    "stale",
    "not_a_player",
    "not_your_turn",
    "not_started",
    "game_over",
    "game_full",
    "too_late",
    "no_offer",
    "offer_refused",
    "cannot_claim",
    "too_many_games",
    "too_many_seeks",
    "too_many_watched",
    "computer_busy",
    # Lobby and conduct
    "seek_gone",
    "challenge_gone",
    "not_eligible",
    "account_needed",
    "cooldown",
    "blocked",
    "muted",
    "banned",
    # Accounts
    "bad_name",
    "name_taken",
    "weak_password",
    "wrong_password",
    # Study
    "game_not_over",
    "game_in_progress",
    "bad_record",
]


class Problem(Struct, omit_defaults=True):
    """The body of an HTTP refusal."""

    code: ErrorCode
    message: str
    cause: str | None = None
    point: str | None = None
    retry_after_ms: int | None = None


class Refused(Exception):
    """Raised anywhere to refuse a request. `message` is shown to whoever made it.

    `cause` narrows the code down and `point` names a place on the board, so that a client can
    say the same in another language.
    """

    def __init__(
        self,
        code: ErrorCode,
        message: str,
        *,
        cause: str | None = None,
        point: str | None = None,
        retry_after_ms: int | None = None,
    ) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, cause, point, retry_after_ms)

    def __reduce__(self) -> tuple[Any, ...]:
        """Lets a child process raise one."""
        return Refused, (self.problem.code, self.problem.message), {"problem": self.problem}


def banned() -> Refused:
    return Refused("banned", "You are banned from this site.")


def not_signed_in() -> Refused:
    return Refused("unauthorized", "Sign in first, or become a guest with POST /api/guests.")
