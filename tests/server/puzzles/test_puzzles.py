import asyncio
import io

import pytest
from PIL import Image

from jare_engine import Position
from jare_engine.ai.puzzles.puzzle import THEMES
from jare_server.puzzles import queries
from jare_server.puzzles.collection import shipped_collection
from jare_server.runtime.limiter import Rate
from jare_server.vocabulary import DAY_MS
from tests.support.lobby import http_refusal

PASSWORD = "a long enough password"


async def pack(player, **query):
    return (await player.get("/api/puzzles", **query))["puzzles"]


async def report(player, puzzles, *, solved):
    results = [{"id": puzzle["id"], "solved": solved} for puzzle in puzzles]
    return await player.post("/api/me/puzzles", results=results)


def mean_rating(puzzles):
    return sum(puzzle["rating"] for puzzle in puzzles) / len(puzzles)


async def test_anyone_gets_the_daily_puzzle_and_can_open_it_by_its_id(site, clients):
    visitor = clients.anonymous(site.url)
    for variant in THEMES:
        daily = await visitor.get("/api/puzzles/daily", variant=variant)
        assert daily["variant"] == variant
        assert await visitor.get(f"/api/puzzles/{daily['id']}") == daily
        position = Position.parse(variant, daily["position"])
        for move in daily["solution"]:
            position = position.play(move)
    assert await http_refusal(visitor, "GET", "/api/puzzles/nothing") == "not_found"
    assert await http_refusal(visitor, "GET", "/api/puzzles/daily?variant=morris3") == "bad_request"
    assert await http_refusal(visitor, "GET", "/api/puzzles?count=51") == "bad_request"
    assert await http_refusal(visitor, "GET", "/api/me/puzzles") == "unauthorized"


@pytest.mark.parametrize("variant", THEMES)
def test_the_daily_puzzle_lasts_a_utc_day_and_does_not_return_for_months(variant):
    daily = shipped_collection().daily
    assert daily(variant, 20_000 * DAY_MS) == daily(variant, 20_001 * DAY_MS - 1)
    assert len({daily(variant, day * DAY_MS).id for day in range(20_000, 20_120)}) == 120


async def test_a_link_previews_the_task_and_the_board(site, clients):
    visitor = clients.anonymous(site.url)
    daily = await visitor.get("/api/puzzles/daily", variant="morris9")
    picture = f"/api/puzzles/{daily['id']}/board.png"
    for path in (f"/puzzles/{daily['id']}", "/puzzles/daily/morris9"):
        page = (await visitor.http.get(path)).text
        assert "Morris puzzle" in page and f"in {daily['moves']} moves." in page
        assert f'content="{site.url}{picture}"' in page
    assert "<title>Puzzles" in (await visitor.http.get("/puzzles/nothing")).text
    assert Image.open(io.BytesIO((await visitor.http.get(picture)).content)).size == (1200, 630)


async def test_only_the_first_result_counts_however_often_it_is_sent(each_site, clients):
    player = await clients.guest(each_site.url)
    start = await player.get("/api/me/puzzles")
    first, second, third = await pack(player, count=3)
    answers = await asyncio.gather(*(report(player, [first, second], solved=True) for _ in "1234"))
    up = answers[0]
    assert answers == [up] * 4
    assert (up["tried"], up["solved"]) == (2, 2) and up["rating"] > start["rating"]

    down = await report(player, [first, {"id": "unknown"}, third, third], solved=False)
    assert (down["tried"], down["solved"]) == (3, 2) and down["rating"] < up["rating"]
    assert await report(player, [third], solved=True) == down
    assert await player.get("/api/me/puzzles") == down


async def test_packs_follow_the_rating_and_leave_out_what_was_tried(site, clients):
    player = await clients.guest(site.url)
    easy = await pack(player, count=30)
    assert {puzzle["difficulty"] for puzzle in easy} == {"easy"}
    await report(player, easy, solved=True)
    harder = await pack(player, count=30)
    assert mean_rating(harder) > mean_rating(easy) + 300

    themed = await pack(player, variant="morris9", theme="blockade", count=10)
    assert {(p["variant"], p["theme"]) for p in themed} == {("morris9", "blockade")}
    await report(player, themed, solved=False)
    later = await pack(player, variant="morris9", theme="blockade", count=10)
    assert not {p["id"] for p in themed} & {p["id"] for p in later}
    assert await pack(player, variant="morris9", theme="first_jare") == []


async def test_a_guests_results_join_the_account_that_they_sign_in_to(each_site, clients):
    account = await clients.account(each_site.url, "Hodan", password=PASSWORD)
    guest = await clients.guest(each_site.url)
    both, guests_own = await pack(guest, count=2)
    await report(account, [both], solved=False)
    await report(guest, [both, guests_own], solved=True)
    await guest.post("/api/sessions", name="Hodan", password=PASSWORD)

    export = await account.get("/api/me/export")
    results = [(result["id"], result["solved"]) for result in export["puzzle_results"]]
    assert results == [(both["id"], False), (guests_own["id"], True)]
    assert export["puzzle_progress"] == await account.get("/api/me/puzzles")
    assert (export["puzzle_progress"]["tried"], export["puzzle_progress"]["solved"]) == (2, 1)


async def test_deleting_a_player_deletes_their_results(site, clients):
    player = await clients.guest(site.url)
    await report(player, await pack(player, count=1), solved=True)
    await player.post("/api/me/delete", password="")
    async with site.database.read() as connection:
        assert await queries.results_of(connection, player.id) == []
        assert (await queries.progress_of(connection, player.id)).tried == 0


async def test_packs_and_uploads_are_limited(sqlite_url, start_site, clients, limits):
    limits.puzzles.packs = limits.puzzles.uploads = Rate("requests", burst=1, per_second=0.001)
    site = await start_site(sqlite_url, no_rate_limits=False)
    player = await clients.guest(site.url)
    await report(player, await pack(player), solved=True)
    assert await http_refusal(player, "GET", "/api/puzzles") == "rate_limited"
    for count, code in ((1, "rate_limited"), (201, "bad_request")):
        results = [{"id": "any", "solved": True}] * count
        assert await http_refusal(player, "POST", "/api/me/puzzles", results=results) == code
