"""A node keeps nothing of a game that is over."""

import asyncio
from collections import Counter
from itertools import chain

from jare_server.games.messages import NewGame, TimeControl
from jare_server.runtime.limits import RuntimeLimits
from jare_server.web.hub import Identity
from tests.support.games import with_timings
from tests.support.site import running_site
from tests.support.waiting import eventually

GAMES, TABLES, BUSY_AT_ONCE = 1_000, 40, 120
# The variant, the position, and the move that ends the game by the rules.
BY_THE_RULES = {
    "mill": ("morris3", "WW./BB./... w 1 1 - - 0", "c3"),
    "two_pieces": ("shax", ".../BW./.../.W...W/..B/BW./WW. w 0 0 - - 15", "g4-g1xe3"),
    "no_jare": ("shax", "BWB/BWW/WBW/WWBBBW/WBB/WWB/WB. b 0 1 - - 0", "g1"),
    "full_board": ("morris12", "WBW/BWB/BWB/WBW.BW/WBW/WBW/BWB b 0 1 - - 0", "e4"),
    "blocked": ("morris9", "BWB/.../.../W...W./.../.../BWB w 0 0 - - 9", "f4-g4"),
    "three_piece_limit": ("morris9", "W../..B/.../..BW../.../.B./..W b 0 0 - - 9", "f6-d6"),
    "move_limit": ("morris9", "WW./..B/.../..BW../.../.B./..W b 0 0 - - 49", "f6-d6"),
}
ENDINGS = [*BY_THE_RULES, "resignation", "agreement", "aborted", "timeout", "abandoned", "idle"]


async def test_a_thousand_games_leave_nothing_behind(
    postgres_url, redis_url, shared_redis, clients, limits
):
    # The node shares its loop with all the players, and a slow turn of that is no outage.
    limits.runtime = RuntimeLimits(fresh_ms=30_000, outage_ms=60_000, stuck_beat_s=60)
    limits.games.presence_check_s = 0.1
    limits.games.policy_of = with_timings(idle_ms=1_000, claim_after_ms=0)
    async with running_site(postgres_url, limits, redis_url=redis_url) as site:
        guests = {side: await clients.guest(site.url) for side in ("white", "black")}
        host, friend = (Identity(g.id, g.name, "guest", "") for g in guests.values())
        busy = asyncio.Semaphore(BUSY_AT_ONCE)

        def held():
            channels = shared_redis.command("PUBSUB", "CHANNELS", "*game*")
            rooms = site.rooms
            return (
                *map(
                    len,
                    (rooms, rooms._timers, site.requests, site.games.presence._absences, channels),
                ),
                *map(len, (site.hub.clients, site.hub.players, site.bus._present)),
            )

        async def bring_to_its_end(ending, sockets):
            variant, position, move = BY_THE_RULES.get(ending, ("morris9", None, None))
            control = None if ending == "idle" else TimeControl(1 if ending == "timeout" else 600)
            request = NewGame(variant, "friend", "white", None, control, position)
            game = (await site.games.casual.create(host, "", request)).id
            state = await site.games.casual.join(friend, game)
            white, black = sockets["white"], sockets["black"]
            await asyncio.gather(white.watch(game), black.watch(game))
            if move:
                await sockets[state.turn].move(game, 1, move)
            elif ending == "aborted":
                await white.send("abort", game=game)
            else:
                await white.move(game, 1, "d6")
                await black.move(game, 2, "d5")
            if ending == "resignation":
                await white.send("resign", game=game)
            elif ending == "agreement":
                for socket in (white, black):
                    await socket.send("offer", game=game, kind="draw")
            elif ending == "abandoned":
                await black.send("unwatch", game=game)
                await white.expect("absent", game=game, timeout_s=60)
                await white.send("claim", game=game, result="win")
            return game

        async def play(ending, sockets):
            async with busy:
                game = await bring_to_its_end(ending, sockets)
            return (await sockets["white"].expect("ended", game=game, timeout_s=60))["reason"]

        async def table(endings):
            sockets = {side: await guest.socket() for side, guest in guests.items()}
            reasons = await asyncio.gather(*(play(ending, sockets) for ending in endings))
            for socket in sockets.values():
                await socket.close()
            return reasons

        await table(["aborted"])
        await eventually(lambda: not any(held()))
        await eventually(lambda: site.bus.connected)
        tasks = len(asyncio.all_tasks())
        wanted = [ENDINGS[number % len(ENDINGS)] for number in range(GAMES)]
        played = await asyncio.gather(*(table(wanted[n::TABLES]) for n in range(TABLES)))
        assert Counter(chain(*played)) == Counter(wanted)
        await eventually(lambda: not any(held()) and len(asyncio.all_tasks()) <= tasks)
