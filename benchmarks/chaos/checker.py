"""Compares what each client was told with the database. Of the server's code it uses the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Literal

from jare_engine import Position

from .evidence import Json, Stored, Transcript, Violation

Kind = Literal["lost", "doubled", "illegal", "order", "ending", "rating", "clock", "view"]

# What a running clock is given for each outage, beyond the time that it lost.
RECONNECT_MS = 10_000
# How far the site's time may be from the real one.
LEEWAY_MS = 10_000


def check(
    transcripts: Mapping[str, Transcript], stored: Stored, upgraded_at_ms: float = 0
) -> list[Violation]:
    """`upgraded_at_ms` is when the last node of release dca4fb6 stopped, if there were any."""
    found = []
    for game_id, transcript in transcripts.items():
        if not (log := stored.logs.get(game_id)):
            if not transcript.in_doubt:
                found.append(Violation("lost", game_id, "the game is not stored"))
            continue
        problems = [
            *_log_problems(log, transcript),
            *_clock_problems(log, stored),
            *_view_problems(log, transcript),
            *_ending_problems(log, stored.games[game_id]),
            *(problem for told in transcript.sockets for problem in _socket_problems(log, told)),
        ]
        found += [Violation(kind, game_id, detail) for kind, detail in problems]
    return [*found, *_rating_violations(stored, upgraded_at_ms)]


def taken_back(transcripts: Mapping[str, Transcript], stored: Stored) -> int:
    """How many moves a client was told of that are not stored."""
    lost = {
        (game_id, message["seq"], message["move"])
        for game_id, transcript in transcripts.items()
        for told in transcript.sockets
        for message in told
        if message["type"] == "moved" and any(_untruths(stored.logs.get(game_id, []), message))
    }
    return len(lost)


def _moves(log: list[Json]) -> list[str]:
    return [event["move"] for event in log if event["type"] == "moved"]


def _log_problems(log: list[Json], transcript: Transcript) -> Iterator[tuple[Kind, str]]:
    if [event["seq"] for event in log] != list(range(len(log))):
        yield "lost", "the log has a gap"
    if any(earlier["at"] > later["at"] for earlier, later in pairwise(log)):
        yield "clock", "a stamp goes backwards"
    position = Position.start(log[0]["variant"])
    for number, move in enumerate(_moves(log)):
        if (number, move) not in transcript.sent:
            yield "doubled", f"nobody sent {move} as move {number + 1}"
        if move not in position.legal_texts():
            yield "illegal", f"move {number + 1}, {move}, is not legal"
            return
        position = position.play(move)
    outcome = position.outcome()
    if outcome and (outcome.winner, outcome.reason) != _result(log[-1]):
        yield "ending", f"the board says {outcome}, and the log {_result(log[-1])}"


def _clock_problems(log: list[Json], stored: Stored) -> Iterator[tuple[Kind, str]]:
    began, ended, control = log[0]["at"], log[-1]["at"], log[0].get("time_control")
    if ended > stored.read_at_ms + LEEWAY_MS:
        yield "clock", "a stamp is in the future"
    if control:
        outages = sum(o["ended_at"] > began and o["started_at"] < ended for o in stored.outages)
        most_ms = 1000 * (control["initial"] + control.get("increment", 0) * len(_moves(log)))
        most_ms += RECONNECT_MS * outages
        if any(max(event["clock"][:2]) > most_ms for event in log if event.get("clock")):
            yield "clock", "a clock holds more than its increments and the outages explain"


def _view_problems(log: list[Json], transcript: Transcript) -> Iterator[tuple[Kind, str]]:
    for view in transcript.last_views:
        if (view["moves"], _result(view)) != (_moves(log), _result(log[-1])):
            yield "view", "a player left with another game than the one that is stored"


def _result(ending: Json) -> tuple[str | None, str | None]:
    return ending.get("winner"), ending.get("reason")


def _ending_problems(log: list[Json], summary: Json) -> Iterator[tuple[Kind, str]]:
    endings = [event for event in log if event["type"] == "ended"]
    if endings != log[-1:]:
        yield "ending", f"the log has {len(endings)} endings, or goes on after one"
    elif _result(summary) != _result(log[-1]) or summary["move_count"] != len(_moves(log)):
        yield "ending", "the summary row disagrees with the log"
    elif log[-1]["reason"] == "timeout":
        yield "clock", "a player who never dawdles lost on time"


def _socket_problems(log: list[Json], told: list[Json]) -> Iterator[tuple[Kind, str]]:
    """Only a failover may take back what a socket was told, and a snapshot must then follow."""
    last_seq, misled, in_doubt = -1, False, False
    for message in told:
        seq, is_snapshot = message["seq"], message["type"] == "game"
        if (seq < last_seq and not in_doubt) if is_snapshot else seq != last_seq + 1:
            yield "order", f"a socket was sent {seq} after {last_seq}"
        untruths = list(_untruths(log, message))
        if not message["in_doubt"]:
            yield from untruths
            if misled and not is_snapshot:
                yield "view", f"a socket was sent {seq} on top of what a failover took back"
        last_seq, in_doubt = seq, message["in_doubt"]
        misled = in_doubt and (bool(untruths) or (misled and not is_snapshot))


def _untruths(log: list[Json], message: Json) -> Iterator[tuple[Kind, str]]:
    seq = message["seq"]
    event = log[seq] if seq < len(log) else {}
    if message["type"] == "game":
        if message["moves"] != _moves(log[: seq + 1]) or not event:
            yield "lost", f"the snapshot at {seq} is not what is stored"
    elif (message["type"], message.get("move")) != (event.get("type"), event.get("move")):
        yield "lost", f"{message['type']} {message.get('move', '')} is not stored at {seq}"
    if message.get("reason") and _result(message) != _result(event):
        yield "ending", f"a socket was told {_result(message)}"


def _rating_violations(stored: Stored, upgraded_at_ms: float) -> Iterator[Violation]:
    times_rated = Counter((row["game_id"], row["player_id"]) for row in stored.rating_changes)
    for game_id, game in stored.games.items():
        due = game["rated"] and game["reason"] is not None and game["move_count"] >= 2
        # That release also rates a resignation that comes before both sides have moved.
        if game["rated"] and game["reason"] == "resignation" and game["ended_at"] < upgraded_at_ms:
            due = due or times_rated[game_id, game["white_id"]] > 0
        for player in (game["white_id"], game["black_id"]):
            if (count := times_rated[game_id, player]) != due:
                yield Violation("rating", game_id, f"{player} was rated {count} times")

    histories = defaultdict(list)
    for row in stored.rating_changes:
        histories[row["player_id"], row["variant"]].append(row)
    for rating in stored.ratings:
        player = rating["player_id"]
        history = histories[player, rating["variant"]]
        if any(a["rating_after"] != b["rating_before"] for a, b in pairwise(history)):
            yield Violation("rating", player, "a change does not start where the last one ended")
        if rating["games"] != len(history) or (
            history and rating["rating"] != history[-1]["rating_after"]
        ):
            yield Violation("rating", player, "the rating is not where its history ends")
