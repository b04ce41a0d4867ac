"""Works a tournament out again from its games' rows, and compares that with what the site shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import combinations, pairwise

from tests.support.tournaments import arena_scores, scores_in

from .evidence import Json, Violation

SEATS = ("white_id", "black_id")


def check_arena(shown: Json, games: Sequence[Json]) -> Iterator[Violation]:
    own = defaultdict(list)
    for game in sorted(games, key=lambda game: game["created_at"]):
        for seat in SEATS:
            own[game[seat]].append(game)
    for player, played in own.items():
        for earlier, later in pairwise(played):
            if earlier["ended_at"] is None or earlier["ended_at"] > later["created_at"]:
                yield Violation("doubled", player, f"paired in {later['id']} while playing")
    summaries = [
        game
        | {side: {"id": game[f"{side}_id"]} for side in ("white", "black")}
        | {"created_at": datetime.fromtimestamp(game["created_at"] / 1000, UTC).isoformat()}
        for game in games
    ]
    ended_at = {game["id"]: game["ended_at"] for game in games}
    yield from _score_violations(shown, arena_scores(summaries, shown["ends_at"], ended_at))


def check_league(shown: Json, games: Sequence[Json]) -> Iterator[Violation]:
    """For a league that nobody left."""
    meetings = Counter(frozenset(game[seat] for seat in SEATS) for game in games)
    for both in combinations(scores_in(shown), 2):
        if (count := meetings[frozenset(both)]) != 1:
            yield Violation(
                "doubled" if count else "lost", " and ".join(both), f"met {count} times"
            )
    scores: Counter[str] = Counter()
    for game in games:
        for side in ("white", "black"):
            player = game[f"{side}_id"]
            if game["reason"] == "aborted":
                scores[player] += 0 if game["quitter_id"] == player else 2
            else:
                scores[player] += 2 if game["winner"] == side else 0 if game["winner"] else 1
    yield from _score_violations(shown, scores)


def _score_violations(shown: Json, derived: Counter[str]) -> Iterator[Violation]:
    scores = scores_in(shown)
    for player in scores.keys() | derived.keys():
        if scores.get(player) != derived[player]:
            detail = f"has {scores.get(player)} points, and the games give {derived[player]}"
            yield Violation("score", player, detail)
