"""Compares what each client was told with the database. Of the server's code it uses the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from jare_engine import Position

from .evidence import Json, Stored, Transcript

Kind = Literal["lost", "doubled", "illegal", "order", "ending", "rating", "clock"]


class Violation(NamedTuple):
    kind: Kind
    subject: str
    detail: str


def check(transcripts: Mapping[str, Transcript], stored: Stored) -> list[Violation]:
    found = []
    for game_id, transcript in transcripts.items():
        if not (log := stored.logs.get(game_id)):
            found.append(Violation("lost", game_id, "the game is not stored"))
            continue
        problems = [
            *_log_problems(log, transcript),
            *_ending_problems(log, stored.games[game_id]),
            *(problem for told in transcript.sockets for problem in _socket_problems(log, told)),
        ]
        found += [Violation(kind, game_id, detail) for kind, detail in problems]
    return [*found, *_rating_violations(stored)]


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
    events, last_seq = {event["seq"]: event for event in log}, -1
    for message in told:
        seq, is_snapshot = message["seq"], message["type"] == "game"
        if seq < last_seq if is_snapshot else seq != last_seq + 1:
            yield "order", f"a socket was sent {seq} after {last_seq}"
        last_seq = seq
        event = events.get(seq, {})
        if is_snapshot:
            if message["moves"] != _moves([e for e in log if e["seq"] <= seq]) or not event:
                yield "lost", f"the snapshot at {seq} is not what is stored"
        elif (message["type"], message.get("move")) != (event.get("type"), event.get("move")):
            yield "lost", f"{message['type']} {message.get('move', '')} is not stored at {seq}"
        if message.get("reason") and _result(message) != _result(event):
            yield "ending", f"a socket was told {_result(message)}"


def _rating_violations(stored: Stored) -> Iterator[Violation]:
    times_rated = Counter((row["game_id"], row["player_id"]) for row in stored.rating_changes)
    for game_id, game in stored.games.items():
        due = game["rated"] and game["reason"] is not None and game["move_count"] >= 2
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
