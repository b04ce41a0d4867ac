"""A seeded simulation of one rated pool, on the server's own pairing and rating functions.

Time is simulated, so the figures are the same on any machine.
"""

import argparse
import heapq
import random
import statistics
from dataclasses import dataclass, field

from jare_server.matchmaking.pairing import POOL_CLOCKS, Match, Seek, Strength, pair
from jare_server.ratings.glicko import Rating, after_game

STRENGTH_SPREAD = 300
GAME_MS = (3 * 60_000, 9 * 60_000)
MEAN_REST_MS = 60_000
GAMES_EACH = 40


@dataclass
class Player:
    strength: float
    rating: Rating = field(default_factory=Rating)
    games: int = 0


class Simulation:
    """Each player seeks, plays, rests and seeks again."""

    def __init__(self, online: int, seed: int) -> None:
        self.random = random.Random(seed)
        self.players = [Player(self.random.gauss(1500, STRENGTH_SPREAD)) for _ in range(online)]
        self.waits_s: list[float] = []
        self.gaps: list[float] = []
        self.errors_after: dict[int, list[float]] = {10: [], 20: []}
        self._mean = statistics.fmean(player.strength for player in self.players)
        self._seeks: dict[str, Seek] = {}
        self._arrivals = sorted((self.random.randrange(GAME_MS[1]), n) for n in range(online))

    def run(self) -> None:
        """Pairing is tried at each arrival and every second, as on the server."""
        games, now = len(self.players) * GAMES_EACH // 2, 0
        while len(self.gaps) < games:
            tick = (now // 1000 + 1) * 1000
            if self._arrivals and (self._arrivals[0][0] < tick or len(self._seeks) < 2):
                now, number = heapq.heappop(self._arrivals)
                self._seek(number, now)
            else:
                now = tick
            for match in pair(self._seeks.values(), now):
                self._play(match, now)

    def error(self, player: Player) -> float:
        """Ratings are relative, so true strengths are centred on 1500 first."""
        return abs(player.rating.rating - (player.strength - self._mean + 1500))

    def _seek(self, number: int, now: int) -> None:
        rating, name = self.players[number].rating, str(number)
        strength = Strength(round(rating.rating), rating.provisional)
        self._seeks[name] = Seek(name, name, now, {"shax": strength}, POOL_CLOCKS[1], rated=True)

    def _play(self, match: Match, now: int) -> None:
        seeks = (match.first, match.second)
        one, other = (self.players[int(seek.player)] for seek in seeks)
        expected = 1 / (1 + 10 ** ((other.strength - one.strength) / 400))
        score = float(self.random.random() < expected)
        one.rating, other.rating = after_game(one.rating, other.rating, score)
        self.gaps.append(match.gap)
        over_at = now + self.random.randrange(*GAME_MS)
        for seek, player in zip(seeks, (one, other), strict=True):
            del self._seeks[seek.id]
            self.waits_s.append((now - seek.since) / 1000)
            player.games += 1
            if player.games in self.errors_after:
                self.errors_after[player.games].append(self.error(player))
            rest_ms = round(self.random.expovariate(1 / MEAN_REST_MS))
            heapq.heappush(self._arrivals, (over_at + rest_ms, int(seek.player)))


def spread(values: list[float], digits: int) -> str:
    cuts = statistics.quantiles(values, n=20)
    return f"{cuts[9]:.{digits}f} / {cuts[18]:.{digits}f}"


def row(online: int, seed: int) -> str:
    """A small site is run many times over, so that its figures are not one pair's luck."""
    runs = [Simulation(online, seed + n) for n in range(max(1, 200 // online))]
    for run in runs:
        run.run()
    errors = [[error for run in runs for error in run.errors_after[games]] for games in (10, 20)]
    errors.append([run.error(player) for run in runs for player in run.players])
    cells = [
        f"{online:,}",
        spread([wait for run in runs for wait in run.waits_s], 1),
        spread([gap for run in runs for gap in run.gaps], 0),
        " / ".join(f"{statistics.median(found):.0f}" for found in errors),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--online", type=int, nargs="+", default=[2, 50, 5_000])
    options = parser.parse_args()
    print(
        "| online | wait in seconds, median / p95 | rating gap, median / p95"
        f" | median rating error after 10 / 20 / about {GAMES_EACH} games |\n|---|---|---|---|"
    )
    for online in options.online:
        print(row(online, options.seed), flush=True)


if __name__ == "__main__":
    main()
