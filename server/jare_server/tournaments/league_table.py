"""A league's table, from its pairings: points, tie-breaks, and what becomes of those who left."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from .round_robin import Pairing
from .scoring import LETTERS, POINTS


class Line(NamedTuple):
    """`points` has what they took from each opponent. `games` leaves out forfeits."""

    rank: int
    player_id: str
    score: int
    games: int
    wins: int
    tie_break: int
    points: dict[str, int]


def league_table(
    players: Sequence[str], gone: Collection[str], pairings: Sequence[Pairing]
) -> list[Line]:
    """Ties go to the Sonneborn-Berger score, then to games among the tied, then to most wins.

    Whoever leaves forfeits their remaining games. If they had played less than half, none of their
    games counts for anyone. Either way they come after those who stayed.
    """
    played = Counter(p for each in pairings if each.outcome in LETTERS for p in each.players)
    counted = {p for p in players if p not in gone or 2 * played[p] >= len(players) - 1}
    points: dict[str, dict[str, int]] = {player: {} for player in players}
    games: Counter[str] = Counter()
    for pairing in pairings:
        if counted.issuperset(pairing.players) and (letters := _letters(pairing, gone)):
            white, black = pairing.players
            points[white][black], points[black][white] = (POINTS[letter] for letter in letters)
            games.update(pairing.players if pairing.outcome in LETTERS else ())

    score = {p: sum(points[p].values()) for p in players}
    wins = {p: sum(taken == POINTS["W"] for taken in points[p].values()) for p in players}
    tie_break = {p: sum(score[q] * taken for q, taken in points[p].items()) for p in players}
    level = {p: (p not in gone, score[p], tie_break[p]) for p in players}
    merit = {
        p: (level[p], sum(taken for q, taken in points[p].items() if level[q] == level[p]), wins[p])
        for p in players
    }
    lines = []
    for p in sorted(players, key=merit.__getitem__, reverse=True):
        rank = 1 + sum(other > merit[p] for other in merit.values())
        lines.append(Line(rank, p, score[p], games[p], wins[p], tie_break[p], points[p]))
    return lines


def _letters(pairing: Pairing, gone: Collection[str]) -> str | None:
    """White's result and Black's, forfeits included. None while there is none."""
    if pairing.outcome in LETTERS:
        return LETTERS[pairing.outcome]
    white_out = pairing.outcome == "white_absent" or (
        not pairing.outcome and pairing.white_id in gone
    )
    black_out = pairing.outcome == "black_absent" or (
        not pairing.outcome and pairing.black_id in gone
    )
    if not (white_out or black_out):
        return None
    return "".join("L" if out else "W" for out in (white_out, black_out))
