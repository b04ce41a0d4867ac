"""A tournament as files: its standings for a spreadsheet, its dates for a calendar, its games."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from jare_engine import VARIANTS
from jare_engine.records import write_record
from jare_server.accounts.messages import PlayerView
from jare_server.archive.previews import pace_text
from jare_server.archive.records import record_of, tags_of
from jare_server.games.history import History
from jare_server.games.messages import to_wire
from jare_server.web.messages import instant

from .messages import Standing
from .terms import TournamentRow

# A calendar file states its time zone's rules this far ahead, for programs that lack their own.
_ZONE_RULES = timedelta(days=2 * 366)
# In many countries a spreadsheet splits at semicolons, so a cell may begin after one too.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@])')


def describe(row: TournamentRow) -> str:
    """Such as "Casual Shax arena, 3+2"."""
    kind = "Rated" if row.rated else "Casual"
    pace = pace_text(to_wire(row.clock), row.days_per_move)
    return f"{kind} {VARIANTS[row.variant].name} {row.format}{pace}"


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first."""
    return _FORMULA.sub("'", cell)


def standings_csv(row: TournamentRow, standings: Sequence[Standing]) -> str:
    """It begins with a byte order mark, without which Excel misreads names."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("rank", "player", "score", "games", "wins", "tie_break", "status", "event"))
    for each in standings:
        numbers = (each.score, each.games, each.wins, each.tie_break)
        name = as_text(each.player.name)
        writer.writerow((each.rank, name, *numbers, each.status, as_text(row.name)))
    return f"\ufeff{text.getvalue()}"


def calendar_of(row: TournamentRow, site: str, now: int) -> bytes:
    """A weekly arena is one repeating event. Of a league, only the start is worth a date."""
    zone = ZoneInfo(row.weekly_in or "UTC")
    start = instant(row.starts_at).astimezone(zone)
    event = Event()
    event.add("uid", f"{row.id}@jare")
    event.add("dtstamp", instant(now))
    event.add("dtstart", start)
    if row.format == "arena" and row.ends_at:
        event.add("dtend", instant(row.ends_at).astimezone(zone))
    event.add("summary", row.name)
    event.add("description", f"{describe(row)}. {site}{row.path}")
    event.add("url", site + row.path)
    event.add("status", "CANCELLED" if row.status == "cancelled" else "CONFIRMED")
    calendar = Calendar()
    calendar.add("prodid", "-//Jare//Tournaments//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    if row.weekly_in:
        event.add("rrule", {"freq": "weekly"})
        first = start.date() - timedelta(days=2)
        calendar.add_missing_timezones(first, first + _ZONE_RULES)
    return bytes(calendar.to_ical())


def pgn_in_event(
    history: History,
    event_tags: Mapping[str, str],
    players: tuple[PlayerView | None, PlayerView | None],
    site: str,
) -> str:
    tags = tags_of(history.game, *players, f"{site}/replay/{history.game.id}")
    return write_record(record_of(history, {**tags, **event_tags}))
