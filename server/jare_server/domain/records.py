"""A game's log as a record, and a record as the log of an imported game."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from jare_engine import Position, Side
from jare_engine.records import Record, Result, result_for
from jare_server.protocol.shapes import PlayerView, Reason, TimeControl, VariantId, instant

from . import events
from .clock import Clock
from .events import Event
from .game import Game, apply, begin
from .replay import Course

_TIME_CONTROL = re.compile(r"([0-9]{1,6})(?:\+([0-9]{1,6}))?")
_WINNERS: dict[Result, Side] = {"1-0": "white", "0-1": "black"}


def record_of(played: Course, tags: Mapping[str, str]) -> Record:
    ending = played.ending
    decided = ending and ending.reason not in ("aborted", "unfinished")
    return Record(
        start=played.positions[0],
        moves=tuple(moved.move for moved in played.moves),
        tags=tags,
        result=result_for(ending.winner) if ending and decided else "*",
        clocks_ms=tuple(
            moved.clock.remaining_ms(position.turn) if moved.clock else None
            for position, moved in zip(played.positions, played.moves, strict=False)
        ),
    )


def tags_of(
    played: Course, white: PlayerView | None, black: PlayerView | None, url: str
) -> dict[str, str]:
    """The tags of a game that was played here."""
    terms, control = played.terms, played.terms.time_control
    began = instant(terms.at)
    tags = {
        "Event": "Rated game" if terms.rated else "Casual game",
        "Site": url,
        "Date": f"{began:%Y.%m.%d}",
        "UTCTime": f"{began:%H:%M:%S}",
        "TimeControl": f"{control.initial}+{control.increment}" if control else "-",
    }
    for side, player in (("White", white), ("Black", black)):
        tags[side] = full_name(player) if player else "?"
        if player and player.rating is not None:
            tags[f"{side}Elo"] = str(player.rating)
    if played.ending:
        tags["Termination"] = played.ending.reason.replace("_", " ")
    return tags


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


def imported_game(log: Sequence[Event]) -> Game:
    """What `fold` gives, in linear time: that copies all the earlier moves at each new one."""
    terms, *rest = log
    assert isinstance(terms, events.Created)
    game = begin("", terms)
    moves: list[str] = []
    movers: list[Side] = []
    for event in rest:
        if isinstance(event, events.Moved):
            moves.append(event.move)
            movers.append(game.position.turn)
        game = apply(replace(game, moves=(), movers=game.movers[-1:], move_seqs=()), event)
    seqs = tuple(range(1, len(moves) + 1))
    return replace(game, moves=tuple(moves), movers=tuple(movers), move_seqs=seqs)


def _time_control(record: Record) -> TimeControl | None:
    """The record's, if it is one that could be played here."""
    if match := _TIME_CONTROL.fullmatch(record.tags.get("TimeControl", "")):
        with suppress(msgspec.ValidationError):
            fields = {"initial": int(match[1]), "increment": int(match[2] or 0)}
            return msgspec.convert(fields, TimeControl)
    return None
