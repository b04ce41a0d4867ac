"""Lists of games, and reading one back."""

import itertools
import random

import pytest

from jare_engine.records import read_records
from jare_server.games import commands
from jare_server.vocabulary import DAY_MS
from tests.support.games import WHITE_WINS_MORRIS3, Table


async def refusal(client, method, path, **options):
    response = await client.http.request(method, path, **options)
    return response.status_code, response.json()["code"]


async def walk(client, path, **query):
    """The ids on every page."""
    ids = []
    while True:
        page = await client.get(path, **query)
        ids += [game["id"] for game in page["games"]]
        if not page["next"]:
            return ids
        query["cursor"] = page["next"]


async def store_history(site, players):
    """Finished games of every kind, over three days, and many in the same millisecond."""
    dice, games = random.Random(1), []
    for number in range(40):
        white, black = dice.sample(players, 2)
        table = Table(
            dice.choice(["shax", "morris9"]),
            id=f"g{number}",
            at=dice.randrange(6) * DAY_MS // 2,
            white=white.id,
            black=black.id,
            rated=dice.random() < 0.5,
        ).play("a1", "a4")
        if loser := dice.choice([white, black, None]):
            table.do(commands.Resign(loser.id))
        else:
            table.do(commands.Offer(white.id, "draw"))
            table.do(commands.Offer(black.id, "draw"))
        await table.store(site.database)
        games.append(table.game)
    return sorted(games, key=lambda game: (game.terms.at, game.id), reverse=True)


def matches(game, player, opponent, variant, result, rated):
    side = player and game.side_of(player.id)
    results = {game.winner or "draw", game.winner and ("win" if game.winner == side else "loss")}
    return (
        all(game.side_of(someone.id) for someone in (player, opponent) if someone)
        and variant in (None, game.terms.variant)
        and rated in (None, game.terms.rated)
        and (result is None or result in results)
    )


async def test_every_filter_pages_through_exactly_the_games_that_match(each_site, clients):
    players = [await clients.account(each_site.url, name) for name in ("Amina", "Bile", "Cali")]
    games = await store_history(each_site, players)
    amina, bile, _ = players
    results = (None, "white", "black", "draw", "win", "loss")
    for (player, opponent), (variant, rated), result in itertools.product(
        ((None, None), (amina, None), (amina, bile)), ((None, None), ("shax", False)), results
    ):
        if not player and result in ("win", "loss"):
            continue
        query = {"variant": variant, "rated": rated, "result": result, "limit": 7}
        query |= {"player": player and "AMINA", "opponent": opponent and opponent.name}
        found = await walk(bile, "/api/games", **{k: v for k, v in query.items() if v is not None})
        wanted = [g.id for g in games if matches(g, player, opponent, variant, result, rated)]
        assert found == wanted, query
    second_day = await walk(amina, "/api/games", since="1970-01-02", until="1970-01-02", limit=5)
    assert second_day == [game.id for game in games if game.terms.at // DAY_MS == 1]
    assert await walk(amina, "/api/games", rated=True) == [g.id for g in games if g.terms.rated]


async def test_only_my_own_list_has_my_invitations_live_games_and_imports(each_site, clients):
    me, stranger = await clients.guest(each_site.url), await clients.guest(each_site.url)
    finished = Table("morris3", id="finished", source="self", white=me.id, black=me.id)
    await finished.play(*WHITE_WINS_MORRIS3).store(each_site.database)
    aborted = Table(id="aborted", white=me.id, black=stranger.id)
    aborted.do(commands.Abort(me.id))
    await aborted.store(each_site.database)
    imported = (await me.call("POST", "/api/imports", content="1. d6 f4"))["games"][0]["id"]
    invitation = (await me.create_game())["id"]
    live = (await me.create_game("morris9", "self"))["id"]
    socket = await me.socket()
    moved = await socket.move(live, (await socket.watch(live))["seq"], "d6")

    assert await walk(stranger, "/api/games") == ["finished"]
    assert await walk(stranger, "/api/me/games") == []
    assert await walk(me, "/api/me/games", limit=1) == [live, invitation, imported, "finished"]
    assert await walk(me, "/api/me/games", status="ended") == [imported, "finished"]
    assert await walk(me, "/api/me/games", result="draw") == []
    assert await walk(me, "/api/me/games", status="open", result="win") == []
    [row] = (await me.get("/api/me/games", status="open", variant="morris9"))["games"]
    assert (row["position"], row["turn"], row["move_count"]) == (moved["position"], "black", 1)


async def test_a_search_that_makes_no_sense_is_refused(site, clients):
    client = clients.anonymous(site.url)
    bad = ("cursor=x", "limit=0", "limit=101", "since=soon", "variant=go", "result=win")
    for query in (*bad, "opponent=Amina", f"cursor={'9' * 30}.a"):
        assert await refusal(client, "GET", f"/api/games?{query}") == (400, "bad_request"), query
    for path in ("games?player=nobody", "games/none/replay", "games/none/pgn", "players/no/pgn"):
        assert await refusal(client, "GET", f"/api/{path}") == (404, "not_found"), path
    assert await refusal(client, "GET", "/api/me/games") == (401, "unauthorized")
    assert (await client.get("/api/games", since="0001-01-01", until="9999-12-31"))["games"] == []


async def test_a_replay_has_the_moves_that_stand_with_their_times_and_clocks(site, clients):
    white, black = await clients.guest(site.url), await clients.guest(site.url)
    table = Table(clock=(60, 2), white=white.id, black=black.id)
    for move, at in (("a1", 1_000), ("a4", 3_000), ("g7", 4_000)):
        table.move(move, at)
    table.do(commands.Offer(white.id, "takeback"), 4_000)
    table.do(commands.Accept(black.id, table.game.seq), 4_000)
    table.move("d1", 9_000)
    table.do(commands.Resign(black.id), 10_000)
    await table.store(site.database)

    replay = await white.get("/api/games/game/replay")
    assert replay["game"] == await white.game("game")
    assert [(p["move"], p["side"], p["elapsed_ms"], p["white_ms"]) for p in replay["plies"]] == [
        ("a1", "white", 1_000, 60_000),
        ("a4", "black", 2_000, 60_000),
        ("d1", "white", 5_000, 56_000),
    ]
    assert replay["plies"][-1]["position"] == replay["game"]["position"]

    [record] = read_records((await white.http.get("/api/games/game/pgn")).content)
    assert (record.moves, record.result) == (("a1", "a4", "d1"), "1-0")
    assert record.clocks_ms == (60_000, 60_000, 56_000)
    assert (record.tags["White"], record.tags["TimeControl"]) == (white.name, "60+2")
    assert record.tags["Site"] == f"{site.url}/replay/game"
    assert list(record.tags)[:6] == ["Event", "Site", "Date", "Round", "White", "Black"]
    assert record.tags["Round"] == "-"


async def test_an_export_has_every_finished_game_and_holds_no_connection(site, clients):
    amina, bile = await clients.account(site.url, "Amina"), await clients.guest(site.url)
    games = await store_history(site, [amina, bile])
    await amina.create_game()
    await amina.call("POST", "/api/imports", content='[White "Guest star"]\n1. d6 f4')

    public = list(read_records((await bile.http.get("/api/players/amina/pgn")).content))
    assert [record.tags["Site"].rpartition("/")[2] for record in public] == [g.id for g in games]
    own = list(read_records((await amina.http.get("/api/me/pgn")).content))
    assert (own[0].tags["White"], own[1:]) == ("Guest star", public)

    # More stalled readers than there are connections to the database.
    stalled = [await site.archive.archive.export(amina.id, "", "", imports=False) for _ in range(8)]
    for stream in stalled:
        await anext(stream)
    assert await walk(bile, "/api/games", limit=100) == [game.id for game in games]
    for stream in stalled:
        await stream.aclose()


async def test_a_line_is_played_by_the_rules_alone(site, clients):
    client = clients.anonymous(site.url)
    won = await client.post("/api/positions", variant="morris3", moves=WHITE_WINS_MORRIS3)
    assert (won["winner"], won["reason"], won["legal"]) == ("white", "mill", [])
    before = await client.post("/api/positions", variant="morris3", position=won["positions"][4])
    assert (before["turn"], before["reason"]) == ("white", None)
    assert "a3" in before["legal"]


@pytest.mark.parametrize(
    ("line", "code"),
    [({"moves": ["d6", "d6"]}, "illegal_move"), ({"position": "what"}, "bad_notation")],
)
async def test_a_bad_line_is_refused_with_its_cause(site, clients, line, code):
    client = clients.anonymous(site.url)
    response = await client.http.post("/api/positions", json={"variant": "shax", **line})
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert response.json()["cause"]
