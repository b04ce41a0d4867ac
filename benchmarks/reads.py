"""How reads slow down from 100,000 stored games to a million."""

import argparse
import hashlib
import random
import statistics
import time
from collections.abc import Callable
from http.client import HTTPConnection

from tests.support.postgres import Postgres
from tests.support.service import HOST

from .load.measuring import machine
from .load.targets import jare

ACCOUNTS = 2_000
REQUESTS = 200

# The same accounts play all the games, so each one's past grows tenfold too. The logs are four
# moves long, which keeps the loading to minutes.
_ACCOUNTS = f"""
INSERT INTO players (id, kind, name, name_key, created_at)
SELECT 'p' || n, 'account', 'player' || n, 'player' || n, 0 FROM generate_series(1, {ACCOUNTS}) n;
INSERT INTO ratings (player_id, variant, rating, deviation, volatility, games, rated_at,
                     established_until)
SELECT id, 'shax', 1000 + random() * 1000, 60, 0.06, 50, 1700000000000, 4000000000000
FROM players WHERE kind = 'account'
"""
_GAMES = f"""
CREATE TEMPORARY TABLE new AS SELECT
    left(md5(n::text), 12) AS id, 1700000000000 + n::bigint * 30000 AS at,
    (ARRAY['shax', 'shax', 'morris9', 'morris12'])[1 + n % 4] AS variant,
    'p' || 1 + (n / 12) % {ACCOUNTS} AS white,
    'p' || 1 + (n / 12 + 1 + n % 499) % {ACCOUNTS} AS black,
    (ARRAY['white', 'black', NULL])[1 + n / 4 % 3] AS winner,
    (ARRAY['resignation', 'resignation', 'agreement'])[1 + n / 4 % 3] AS reason
FROM generate_series({{first}}, {{last}}) n;
INSERT INTO games (id, variant, source, status, white_id, black_id, rated, created_at, ended_at,
                   position, move_count, winner, reason)
SELECT id, variant, 'seek', 'ended', white, black, false, at, at,
       '..B/.W./.../B...../.../.../W.. w 7 7 - - 0', 4, winner, reason FROM new;
INSERT INTO events
SELECT id, seq, CASE seq
    WHEN 0 THEN json_build_object('type', 'created', 'at', at, 'variant', variant,
                                  'source', 'seek', 'white', white, 'black', black)
    WHEN 5 THEN json_build_object('type', 'ended', 'at', at, 'winner', winner, 'reason', reason)
    ELSE json_build_object('type', 'moved', 'at', at, 'move', (ARRAY['a1', 'a4', 'd6', 'g7'])[seq])
    END::text
FROM new, generate_series(0, 5) seq ORDER BY id, seq
"""


def reads(games: int, dice: random.Random) -> dict[str, Callable[[], str]]:
    def name() -> str:
        return f"player{dice.randint(1, ACCOUNTS)}"

    def game() -> str:
        return hashlib.md5(str(dice.randint(1, games)).encode()).hexdigest()[:12]

    return {
        "profile": lambda: f"/api/players/{name()}",
        "a player's games": lambda: f"/api/games?player={name()}",
        "a player's wins at one variant": lambda: (
            f"/api/games?player={name()}&variant=shax&result=win"
        ),
        "archive": lambda: "/api/games",
        "archive, draws": lambda: "/api/games?result=draw",
        "archive, by variant, result and date": lambda: (
            "/api/games?variant=morris12&result=draw&until=2023-12-01"
        ),
        "leaderboard": lambda: "/api/leaderboards/shax",
        "replay": lambda: f"/api/games/{game()}/replay",
    }


def median_ms(port: int, paths: list[str]) -> float:
    """Of the second time through, since a profile's first read stores a tally for later ones."""
    connection = HTTPConnection(HOST, port)
    seconds = []
    for path in paths * 2:
        began = time.perf_counter()
        connection.request("GET", path)
        answer = connection.getresponse()
        body = answer.read()
        seconds.append(time.perf_counter() - began)
        assert answer.status == 200 and b"[]" not in body[:12], (path, body)
    connection.close()
    return 1000 * statistics.median(seconds[len(paths) :])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reads", description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[100_000, 1_000_000])
    sizes = parser.parse_args().sizes
    print(machine())
    with jare("postgres") as site:
        (postgres,) = site.stores
        assert isinstance(postgres, Postgres)
        postgres.sql(_ACCOUNTS)
        times: dict[str, list[float]] = {}
        for first, last in zip([0, *sizes], sizes, strict=False):
            postgres.sql(_GAMES.format(first=first + 1, last=last))
            for statement in ("VACUUM ANALYZE", "CHECKPOINT"):
                postgres.sql(statement)
            for name, path in reads(last, random.Random(1)).items():
                paths = [path() for _ in range(REQUESTS)]
                times.setdefault(name, []).append(median_ms(site.servers[0].port, paths))

    print(f"| read | ms at {sizes[0]:,} | ms at {sizes[1]:,} | ratio |\n|---|--:|--:|--:|")
    for name, (small, large) in times.items():
        print(f"| {name} | {small:.1f} | {large:.1f} | {large / small:.2f} |")


if __name__ == "__main__":
    main()
