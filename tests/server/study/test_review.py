"""Reviews and analysis: what they say, who may have them, and who finishes them."""

from jare_engine import Position
from jare_server.domain.review import Finding, report
from jare_server.domain.turning_point import Verdict, explain
from jare_server.store import reviews
from tests.support.games import Match
from tests.support.waiting import eventually

START = {"variant": "morris9", "position": str(Position.start("morris9"))}


def judge(variant, moves, played, best, loss):
    """The report on a game in which only the last move is not the best."""
    positions = [Position.start(variant)]
    for move in (*moves, played[0]):
        positions.append(positions[-1].play(move))
    fine = [Finding(*[Verdict((move,), 0, None)] * 2) for move in moves]
    last = Finding(Verdict((best,), 0, None), Verdict(played, -loss, None))
    return report(positions, [*fine, last], None)


def test_a_move_is_marked_by_the_chances_that_it_loses():
    reports = [judge("morris9", [], ("a1",), "d6", loss) for loss in (10, 30, 60, 100)]
    assert [r.moves[0].judgement for r in reports] == [None, "inaccuracy", "mistake", "blunder"]
    assert [r.moves[0].better for r in reports] == [None, "d6", "d6", "d6"]
    assert reports[0].turning_point is None
    assert reports[0].white_accuracy > 80 > 25 > reports[3].white_accuracy


def test_the_turning_point_blames_a_move_only_for_what_it_did():
    def says(variant, moves, played, best):
        return judge(variant, moves.split(), played, best, 100).turning_point.text

    assert says("morris9", "a1 d6 a4", ("f4", "a7xd6"), "a7") == "Black's f4 allows a mill at a7."
    put_off = ("f4", "g1", "g4", "a7xd6")
    assert says("morris9", "a1 d6 a4", put_off, "a7") == "Black's f4 allows a mill at a7."
    assert says("shax", "a1 d6 a4", ("f4", "a7"), "a7") == "Black's f4 allows the first jare at a7."
    assert says("morris9", "a1 d6 a4", ("f4", "a7xd6"), "b4") == "Black's f4 weakens the position."
    assert says("morris9", "a1 d6 a4 f4", ("g1",), "a7xd6") == "White's g1 misses a mill at a7."


def test_the_turning_point_looks_down_the_line_and_at_proofs():
    def says(start, played, best, played_win_in=None, best_win_in=None):
        verdicts = Verdict(played.split(), 0, played_win_in), Verdict(best.split(), 0, best_win_in)
        return explain(1, start, *verdicts).text

    morris, shax = (Position.start(variant).play("d6") for variant in ("morris9", "shax"))
    slow, safe = "a1 b6 g1 f6", "b6 a1 g1 f6"
    assert says(morris, slow + "xa1", safe) == "Black's a1 lets White build a mill at f6 later."
    assert says(shax, slow, safe) == "Black's a1 lets White build the first jare at f6 later."
    assert says(shax, slow, "a4 b6 g1 f6") == "Black's a1 weakens the position."
    assert says(morris, "a1", "b6", best_win_in=9) == "Black's a1 misses a forced win."
    assert says(morris, "a1", "b6", played_win_in=-9) == "Black's a1 loses by force."
    cornered = Position.parse("morris9", "B.B/.W./.../BW...W/.../.../BW. b 0 0 - - 0")
    assert says(cornered, "g7-d7 g4-g7", "a7-d7", -2) == "Black's g7-d7 allows a blockade."


def test_a_blunder_that_was_given_back_is_not_the_turning_point():
    positions, findings = [Position.start("morris9")], []
    # The mover's score with the best move, and with the one played.
    for move, best, played in (("a1", 0, 0), ("a4", 0, -300), ("g1", 300, 0), ("g4", 0, -100)):
        positions.append(positions[-1].play(move))
        findings.append(Finding(Verdict(("d6",), best, None), Verdict((move,), played, None)))
    assert report(positions, findings, "white").turning_point.move == 4


async def test_a_review_is_taken_over_from_a_dead_node_and_seen_from_any(
    postgres_url, redis_url, start_site, clients
):
    idle = await start_site(postgres_url, redis_url=redis_url)
    client = await clients.guest(idle.url)
    imported = await client.call("POST", "/api/imports", content="1. d6 a1 2. d5 g1 3. d7xa1")
    game = imported["games"][0]["id"]
    path, saved = f"/api/games/{game}/review", Verdict(("d6",), 7, None)
    assert (await client.get(path))["status"] == "none"
    async with idle.database.write() as connection:
        await reviews.request(connection, game, 5, 0)
        await reviews.take(connection, game, "dead", 0, 1)
        await reviews.save(connection, game, "dead", [Finding(saved, saved)], 2)
    assert await client.post(path) == {"status": "running", "done": 1, "total": 5, "report": None}

    able = await start_site(postgres_url, redis_url=redis_url, workers=1)

    async def finished():
        return (await client.get(path))["report"]

    found = await eventually(finished, timeout_s=150)
    assert [move["move"] for move in found["moves"]] == ["d6", "a1", "d5", "g1", "d7xa1"]
    assert found["start"]["score"] == 7
    there = clients.same_player(client, able.url)
    assert (await there.post(path))["report"] == found
    assert (await clients.anonymous(able.url).get(path))["report"] == found

    # In Three Men's Morris the search is exact.
    lost = await there.call("POST", "/api/imports?variant=morris3", content="a1 b2 a2 c1 a3")
    path = f"/api/games/{lost['games'][0]['id']}/review"
    await there.post(path)
    found = await eventually(finished)
    assert found["turning_point"]["text"] == "Black's c1 allows a mill at a3."
    assert (found["moves"][3]["judgement"], found["moves"][3]["better"]) == ("blunder", "a3")
    assert found["moves"][4]["evaluation"]["chance"] == 1

    scores = [
        n["evaluation"]["score"] for n in (await there.post("/api/analysis", **START))["lines"]
    ]
    assert len(scores) == 3
    assert scores == sorted(scores, reverse=True)


async def test_the_engine_keeps_quiet_during_a_game(site, clients):
    match = await Match.of_guests(clients, site.url)
    player, watcher = match.clients["white"], await clients.guest(site.url)
    old = (await player.call("POST", "/api/imports", content="1. d6"))["games"][0]["id"]

    async def code(client, method, path, **body):
        return (await client.http.request(method, path, json=body or None)).json().get("code")

    for method in ("GET", "POST"):
        assert await code(player, method, f"/api/games/{old}/review") == "game_in_progress"
        assert await code(watcher, method, f"/api/games/{match.id}/review") == "game_not_over"
    assert await code(clients.anonymous(site.url), "POST", f"/api/games/{old}/review") == (
        "unauthorized"
    )
    assert await code(player, "POST", "/api/analysis", **START) == "game_in_progress"
    assert await code(watcher, "POST", "/api/analysis", **START, game=match.id) == "game_not_over"
    assert (
        await code(clients.anonymous(site.url), "POST", "/api/analysis", **START) == "unauthorized"
    )
    await match.white.send("resign", game=match.id)
    await match.white.expect("ended")
    await player.create_game("shax", "self")
    assert await code(player, "GET", f"/api/games/{match.id}/review") is None
