import asyncio
from itertools import pairwise

from sqlalchemy import select

from jare_server.games import commands
from jare_server.moderation.moderation import Moderation
from jare_server.profiles.tables import tallies
from jare_server.ratings import queries as ratings
from jare_server.ratings.tables import rating_changes
from jare_server.vocabulary import DAY_MS
from tests.support.games import Match, Table
from tests.support.rated import PASSWORD, beat, rated_game, trade_wins


async def accounts(clients, site, *names):
    return [await clients.account(site.url, name) for name in names]


async def test_the_end_of_a_rated_game_shows_the_change(each_site, clients):
    ayaan, bob = await accounts(clients, each_site, "Ayaan", "Bob")
    match = await Match.watching(await rated_game(each_site, ayaan.id, bob.id), ayaan, bob)
    newcomer = {"rating": 1500, "provisional": True}
    assert match.last["white"] == ayaan.player | newcomer
    await match.black.send("resign", game=match.id)
    rated = await match.white.expect("rated")
    assert rated["white"] == ayaan.player | newcomer | {"rating_change": 162}
    assert rated["black"]["rating_change"] == -162

    await beat(each_site, bob.id, ayaan.id, rated=False)
    profile = await bob.get("/api/players/AYAAN")
    assert profile["ratings"] == {
        "morris9": {"rating": 1662.31, "deviation": 290.32, "games": 1, "provisional": True}
    }
    assert (profile["results"], profile["online"]) == ({"wins": 1, "draws": 0, "losses": 1}, True)
    second = await bob.game(await beat(each_site, bob.id, ayaan.id))
    assert (second["black"]["rating"], (await bob.game(match.id))["white"]) == (
        1662,
        rated["white"],
    )
    assert await bob.get("/api/players/bob/versus/ayaan") == {"wins": 2, "draws": 0, "losses": 1}
    points = (await bob.get("/api/players/ayaan/ratings/morris9"))["points"]
    assert [point["game"] for point in points] == [match.id, second["id"]]


async def test_games_of_one_player_that_end_at_once_are_rated_one_after_another(
    database_url, start_site, clients
):
    nodes = [await start_site(database_url) for _ in range(1 if "sqlite" in database_url else 2)]
    ids = [player.id for player in await accounts(clients, nodes[0], "Ayaan", "Bob", "Cawo")]
    pairs = [(white, black) for white in ids for black in ids if white != black] * 3
    games = [(await rated_game(nodes[0], *pair), pair[0]) for pair in pairs]
    await asyncio.gather(
        *(
            nodes[n % len(nodes)].rooms.execute(game_id, commands.Resign(loser))
            for n, (game_id, loser) in enumerate(games)
        )
    )
    async with nodes[0].database.read() as connection:
        rows = (await connection.execute(select(rating_changes).order_by("number"))).all()
    for player in ids:
        history = [row for row in rows if row.player_id == player]
        assert [row.number for row in history] == list(range(1, 13))
        assert all(a.rating_after == b.rating_before for a, b in pairwise(history))


async def test_leaderboards_leave_out_newcomers_the_absent_bots_and_the_banned(each_site, clients):
    ayaan, bob, new = await accounts(clients, each_site, "Ayaan", "Bob", "New")
    bot = clients.anonymous(each_site.url)
    bot.use_session(await bot.post("/api/accounts", name="Tin", password=PASSWORD, bot=True))
    await trade_wins(each_site, ayaan.id, bob.id, 8)
    await trade_wins(each_site, ayaan.id, bot.id, 7)
    await beat(each_site, new.id, ayaan.id)

    async def leaders(variant="morris9"):
        return (await new.get(f"/api/leaderboards/{variant}"))["players"]

    assert not (await new.get("/api/players/Tin"))["ratings"]["morris9"]["provisional"]
    assert [player["name"] for player in await leaders()] == ["Bob", "Ayaan"]
    assert await leaders("shax") == []
    await Moderation(each_site.database).ban("Bob", banned=True)
    assert [player["name"] for player in await leaders()] == ["Ayaan"]
    later = each_site.heartbeat.now() + 365 * DAY_MS
    async with each_site.database.read() as connection:
        assert await ratings.leaders(connection, "morris9", later, 10) == []
        assert (await ratings.of_player(connection, ayaan.id, later))["morris9"].provisional

    assert await new.get("/api/bots") == {"players": []}
    await bot.socket()
    assert await new.get("/api/bots") == {"players": [bot.player]}


async def test_someone_who_wins_every_game_is_listed_from_the_twelfth_as_provisional(
    each_site, clients
):
    ayaan, bob, cawo = await accounts(clients, each_site, "Ayaan", "Bob", "Cawo")

    async def leaders(days_later=0):
        async with each_site.database.read() as connection:
            now = each_site.heartbeat.now() + days_later * DAY_MS
            return [
                (p.name, p.provisional)
                for p in await ratings.leaders(connection, "morris9", now, 1)
            ]

    for won in range(1, 41):
        await beat(each_site, ayaan.id, (bob, cawo)[won % 2].id)
        if won in (11, 12, 40):
            assert await leaders() == ([] if won == 11 else [("Ayaan", True)])
    assert (await leaders(29), await leaders(31)) == ([("Ayaan", True)], [])


async def test_a_stored_tally_still_counts_an_old_game_that_ends_later(each_site, clients, limits):
    limits.profiles.retally_games = 1
    ayaan, bob = await accounts(clients, each_site, "Ayaan", "Bob")
    yesterday = each_site.heartbeat.now() - DAY_MS
    for n, ending in enumerate(
        [commands.Resign(bob.id), commands.Abort(bob.id), None, commands.Resign(ayaan.id)]
    ):
        table = Table(id=f"g{n}", at=yesterday + n, white=ayaan.id, black=bob.id).play("d6")
        table.do(ending) if ending else table.play("d2")
        await table.store(each_site.database)

    async def results():
        return list((await bob.get("/api/players/Ayaan"))["results"].values())

    assert await results() == await results() == [1, 0, 1]
    await each_site.rooms.execute("g2", commands.Resign(bob.id))
    assert await results() == await results() == [2, 0, 1]
    async with each_site.database.read() as connection:
        assert (await connection.execute(select(tallies.c["wins", "losses"]))).all() == [(2, 1)]
