"""Checks an uploaded game against the rules, and turns it into a log."""

import base64
import hashlib

from msgspec.structs import replace

from jare_engine import IllegalMove, NotationError, Position, opponent
from jare_server.errors import Refused
from jare_server.games import events
from jare_server.games.clock import Clock
from jare_server.games.events import Event
from jare_server.games.game import COMPUTER, Game
from jare_server.games.history import packed_log, replay
from jare_server.games.messages import to_stored
from jare_server.games.positions import as_refusal, read_position
from jare_server.vocabulary import DAY_MS, epoch_ms

from .messages import OfflineGame

# A device that dates a game before this, or in the future, has lost track of the date.
OLDEST_MS = 365 * DAY_MS


def id_for(key: str) -> str:
    """The same key always gives the same id, so a game is stored only once."""
    digest = hashlib.sha256(f"offline game {key}".encode()).digest()
    return base64.b32encode(digest).decode().lower()[:16]


def checked(upload: OfflineGame, player_id: str, now: int) -> tuple[Game, bytes]:
    """The game's last state, and its packed log. Raises `Refused`, naming the first fault."""
    clocks_ms = upload.clocks_ms or [None] * len(upload.moves)
    if len(clocks_ms) != len(upload.moves):
        raise Refused("bad_request", "`clocks_ms` must have an entry for each move, or none.")
    position = read_position(upload.variant, upload.position)
    terms = _terms(upload, position, player_id, now)
    clock = Clock.set_to(terms.time_control) if terms.time_control else None
    log: list[Event] = [terms]
    for number, (move, left_ms) in enumerate(zip(upload.moves, clocks_ms, strict=True), 1):
        if clock and left_ms is not None:
            clock = replace(clock, **{f"{position.turn}_ms": left_ms})
        try:
            position = position.play(move)
        except (IllegalMove, NotationError) as error:
            problem = as_refusal(error).problem
            message = f"Move {number}: {problem.message}"
            raise Refused(problem.code, message, cause=problem.cause, point=problem.point) from None
        log.append(events.Moved(terms.at, move, None if left_ms is None else clock))
    if not _could_end_so(upload, position):
        raise Refused("bad_record", "The moves do not lead to that result.", cause="other_result")
    if clock and upload.reason == "timeout":
        clock = replace(clock, **{f"{position.turn}_ms": 0})
    log.append(events.Ended(terms.at, upload.winner, upload.reason, clock))
    return replay(id_for(upload.key), log).game, packed_log(log)


def _terms(upload: OfflineGame, start: Position, player_id: str, now: int) -> events.Created:
    began = epoch_ms(upload.started_at)
    computer = upload.computer
    return events.Created(
        at=began if now - OLDEST_MS < began < now else now,
        variant=upload.variant,
        source="computer" if computer else "self",
        white=COMPUTER if computer and computer.side == "white" else player_id,
        black=COMPUTER if computer and computer.side == "black" else player_id,
        time_control=to_stored(upload.time_control),
        level=computer.level if computer else None,
        position=None if start == Position.start(upload.variant) else str(start),
        offline=True,
    )


def _could_end_so(upload: OfflineGame, last: Position) -> bool:
    if outcome := last.outcome():
        return (upload.winner, upload.reason) == (outcome.winner, outcome.reason)
    if upload.reason == "timeout":
        return upload.time_control is not None and upload.winner == opponent(last.turn)
    return upload.reason == ("resignation" if upload.winner else "agreement")
