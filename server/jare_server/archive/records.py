"""A game's log as a record, and a record as the log of an imported game."""

import re
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from jare_engine import Position, Side
from jare_engine.records import Record, Result, result_for, write_record
from jare_server.accounts.messages import PlayerView
from jare_server.games import events
from jare_server.games.clock import Clock, ClockTerms
from jare_server.games.events import Event, Reason
from jare_server.games.game import Game
from jare_server.games.history import History
from jare_server.games.messages import TimeControl, to_stored
from jare_server.vocabulary import DAY_MS, SECOND_MS, VariantId
from jare_server.web.messages import instant

_TIME_CONTROL = re.compile(r"([0-9]{1,6})(?:\+([0-9]{1,6}))?")
# PGN requires these and Result, and has this way to say that a value is unknown.
_REQUIRED_TAGS = dict.fromkeys(("Event", "Site", "Round", "White", "Black"), "?") | {
    "Date": "????.??.??"
}
_WINNERS: dict[Result, Side] = {"1-0": "white", "0-1": "black"}


def pgn_of(
    history: History,
    imported_tags: Mapping[str, str],
    players: tuple[PlayerView | None, PlayerView | None],
    site: str,
) -> str:
    game = history.game
    if game.policy.imported:
        return write_record(record_of(history, imported_tags))
    return write_record(record_of(history, tags_of(game, *players, f"{site}/replay/{game.id}")))


def record_of(history: History, tags: Mapping[str, str]) -> Record:
    game = history.game
    decided = game.reason not in (None, "aborted", "unfinished")
    return Record(
        start=game.start,
        moves=game.moves,
        tags={**_REQUIRED_TAGS, **tags},
        result=result_for(game.winner) if decided else "*",
        clocks_ms=tuple(
            move.event.clock.remaining_ms(move.side) if move.event.clock else None
            for move in history.moves
        ),
    )


def tags_of(
    game: Game, white: PlayerView | None, black: PlayerView | None, url: str
) -> dict[str, str]:
    """The tags of a game that was played here."""
    terms = game.terms
    began = instant(terms.at)
    tags = {
        "Event": "Rated game" if terms.rated else "Casual game",
        "Site": url,
        "Date": f"{began:%Y.%m.%d}",
        "Round": "-",
        "UTCTime": f"{began:%H:%M:%S}",
        "TimeControl": _pace(terms),
    }
    for side, player in (("White", white), ("Black", black)):
        tags[side] = full_name(player) if player else "?"
        if player and player.rating is not None:
            tags[f"{side}Elo"] = str(player.rating)
    if terms.offline:
        tags["Event"] = "Offline game"
    if game.reason:
        tags["Termination"] = game.reason.replace("_", " ")
    return tags


def _pace(terms: events.Created) -> str:
    """As PGN writes it: "180+2" for a clock, "1/86400" for one move in a day, or "-" for none."""
    if control := terms.time_control:
        return f"{control.initial}+{control.increment}"
    return f"1/{terms.days_per_move * DAY_MS // SECOND_MS}" if terms.days_per_move else "-"


def full_name(player: PlayerView) -> str:
    return f"{player.name} (level {player.level})" if player.level else player.name


def log_of(record: Record, at: int) -> list[Event]:
    """The log of an imported game, which no draw limit cuts short."""
    positions, start = record.positions(), record.start
    control = _time_control(record) if record.clocks_ms else None
    log: list[Event] = [
        events.Created(
            at,
            msgspec.convert(start.variant.id, VariantId),
            "import",
            time_control=control,
            position=None if start == Position.start(start.variant) else str(start),
        )
    ]
    shown: dict[Side, int] = {}
    if control:
        shown = {"white": control.initial * 1000, "black": control.initial * 1000}
    clock = None
    for index, move in enumerate(record.moves):
        if not record.clocks_ms or (left_ms := record.clocks_ms[index]) is None:
            log.append(events.Moved(at, move))
            continue
        shown[positions[index].turn] = left_ms
        # Until the other side's clock has been read, it is taken to show the same.
        clock = Clock(shown.get("white", left_ms), shown.get("black", left_ms))
        log.append(events.Moved(at, move, clock))
    reason: Reason = "unfinished" if record.result == "*" else "recorded"
    if outcome := positions[-1].outcome(draw_limits=False):
        reason = outcome.reason
    return [*log, events.Ended(at, _WINNERS.get(record.result), reason, clock)]


def _time_control(record: Record) -> ClockTerms | None:
    """The record's, if it is one that could be played here."""
    if match := _TIME_CONTROL.fullmatch(record.tags.get("TimeControl", "")):
        with suppress(msgspec.ValidationError):
            fields = {"initial": int(match[1]), "increment": int(match[2] or 0)}
            return to_stored(msgspec.convert(fields, TimeControl))
    return None
