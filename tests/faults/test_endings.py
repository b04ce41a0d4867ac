"""Two ways to end a rated game reach two nodes at the same moment."""

import asyncio
from contextlib import suppress
from itertools import combinations_with_replacement

from jare_server.errors import Refused
from jare_server.games import commands
from jare_server.games.decide import Repeated
from tests.support.games import WHITE_WINS_MORRIS3, Table

CLOCK_S = 600


async def test_each_pair_of_endings_gives_one_result_that_is_rated_once(cluster, clients):
    white, black = [await clients.account(cluster[0].url, name) for name in ("Ayaan", "Bile")]
    *opening, winning_move = WHITE_WINS_MORRIS3
    endings = {
        "resign": commands.Resign(white.id),
        "flag": commands.Tick(),
        "draw": commands.Accept(white.id, len(opening) + 1),
        "claim": commands.Claim(black.id, "win", CLOCK_S * 1000),
        "mill": commands.Move(white.id, len(opening), winning_move),
    }
    terms = {"source": "seek", "rated": True, "white": white.id, "black": black.id}

    async def reason_seen_by(node, game_id, ending):
        with suppress(Refused, Repeated):
            await node.rooms.execute(game_id, endings[ending])
        return (await node.rooms.current(game_id)).reason

    played = []
    for pair in combinations_with_replacement(endings, 2):
        began = cluster[0].heartbeat.now() - (2 * CLOCK_S * 1000 if "flag" in pair else 0)
        table = Table("morris3", (CLOCK_S, 0), id="-".join(pair), at=began, **terms).play(*opening)
        table.do(commands.Offer(black.id, "draw"))
        played.append(await table.store(cluster[0].database))
        first, second = await asyncio.gather(*map(reason_seen_by, cluster, [played[-1]] * 2, pair))
        assert first == second is not None, pair

    for player in (white, black):
        history = await player.get(f"/api/players/{player.name}/ratings/morris3")
        assert sorted(point["game"] for point in history["points"]) == sorted(played)
