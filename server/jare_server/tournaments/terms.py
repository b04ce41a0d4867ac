"""A tournament's stored terms, and the checks on those that an organiser asks for."""

import unicodedata
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from jare_server.errors import Refused
from jare_server.games.clock import ClockTerms
from jare_server.games.events import Created
from jare_server.vocabulary import DAY_MS, MINUTE_MS, VariantId, epoch_ms

from .messages import NewTournament, TournamentFormat, TournamentStatus

MAX_NAME_CHARS = 60
MOST_PLAYERS = {"arena": 5_000, "league": 20}
LONGEST_DAYS = {"arena": 1, "league": 3_650}
FURTHEST_DAYS = 366
# A start of "now" takes a moment to arrive, from a device whose clock may be slow.
LATE_MS = MINUTE_MS

# Joiners are part of some scripts' spelling, and of emoji.
_JOINERS = "\u200c\u200d"


class TournamentRow(NamedTuple):
    id: str
    name: str
    format: TournamentFormat
    status: TournamentStatus
    organiser_id: str
    variant: VariantId
    initial: int | None
    increment: int | None
    days_per_move: int | None
    rated: bool
    listed: bool
    max_players: int
    starts_at: int
    ends_at: int | None
    weekly_in: str | None
    first_starts_at: int
    next_id: str | None = None
    reminded: bool = False
    due_at: int | None = 0

    @property
    def clock(self) -> ClockTerms | None:
        return ClockTerms(self.initial, self.increment or 0) if self.initial else None

    @property
    def path(self) -> str:
        return f"/tournament/{self.id}"

    def is_over(self, now: int) -> bool:
        past_end = self.ends_at is not None and now >= self.ends_at
        return past_end or self.status in ("finished", "cancelled")

    def game_terms(self, now: int, white: str, black: str) -> Created:
        return Created(
            now,
            self.variant,
            "tournament",
            white,
            black,
            self.clock,
            self.rated,
            days_per_move=self.days_per_move,
            tournament=self.id,
        )


def checked(asked: NewTournament, id: str, organiser_id: str, now: int) -> TournamentRow:
    """Raises `Refused`, with a cause that begins with `tournament_`."""
    arena, clock = asked.format == "arena", asked.time_control
    if arena and (not clock or asked.days_per_move):
        raise _bad("clock", "An arena needs a time_control, and no days_per_move.")
    if not arena and (clock or not asked.days_per_move):
        raise _bad("days", "A league needs days_per_move, and no time_control.")
    most = MOST_PLAYERS[asked.format]
    size = most if asked.max_players is None else asked.max_players
    if not 2 <= size <= most:
        raise _bad("size", f"max_players is from 2 to {most} for this format.")
    if asked.weekly_in is not None:
        if not arena:
            raise _bad("weekly", "Only an arena can be weekly.")
        _check_zone(asked.weekly_in)
    starts_at, ends_at = _dates(asked, now)
    return TournamentRow(
        id=id,
        name=_name(asked.name),
        format=asked.format,
        status="scheduled",
        organiser_id=organiser_id,
        variant=asked.variant,
        initial=clock.initial if clock else None,
        increment=clock.increment if clock else None,
        days_per_move=asked.days_per_move,
        rated=asked.rated,
        listed=asked.listed,
        max_players=size,
        starts_at=starts_at,
        ends_at=ends_at,
        weekly_in=asked.weekly_in,
        first_starts_at=starts_at,
    )


def _bad(cause: str, message: str) -> Refused:
    return Refused("bad_request", message, cause=f"tournament_{cause}")


def _name(asked: str) -> str:
    name = " ".join(asked.split())
    unseen = any(unicodedata.category(c) in ("Cc", "Cf") and c not in _JOINERS for c in name)
    if unseen or not name.strip(_JOINERS + " ") or len(name) > MAX_NAME_CHARS:
        raise _bad("name", f"A name has 1 to {MAX_NAME_CHARS} characters, all of them visible.")
    return name


def _check_zone(zone: str) -> None:
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise _bad("zone", "weekly_in is a time zone's name, such as Africa/Mogadishu.") from None


def _ms(field: str, moment: datetime) -> int:
    if moment.tzinfo is None:
        raise _bad("offset", f"{field} needs an offset from UTC, such as Z or +03:00.")
    return epoch_ms(moment)


def _dates(asked: NewTournament, now: int) -> tuple[int, int | None]:
    starts_at = _ms("starts_at", asked.starts_at)
    if starts_at < now - LATE_MS:
        raise _bad("past", "starts_at is in the past.")
    if starts_at > now + FURTHEST_DAYS * DAY_MS:
        raise _bad("far", f"starts_at is more than {FURTHEST_DAYS} days away.")
    if asked.ends_at is None:
        if asked.format == "arena":
            raise _bad("end", "An arena needs ends_at.")
        return starts_at, None
    ends_at, longest = _ms("ends_at", asked.ends_at), LONGEST_DAYS[asked.format]
    if ends_at <= max(starts_at, now):
        raise _bad("end", "ends_at must be after starts_at, and in the future.")
    if ends_at - starts_at > longest * DAY_MS:
        span = "24 hours" if longest == 1 else f"{longest} days"
        raise _bad("long", f"ends_at is at most {span} after starts_at for this format.")
    return starts_at, ends_at
