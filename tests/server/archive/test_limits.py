"""Each allowance for imports, exports and the engine is charged, and the queues are bounded."""

import asyncio

from jare_engine import Position
from jare_server.archive import imports
from tests.support.site import changed

GAME = "1. d6 f4 *\n"
START = {"variant": "morris9", "position": str(Position.start("morris9"))}


async def test_every_allowance_runs_out(sqlite_url, start_site, clients, limits):
    site = await start_site(sqlite_url, no_rate_limits=False)
    client = await clients.guest(site.url)
    game = (await client.call("POST", "/api/imports", content=GAME))["games"][0]["id"]
    # Every request is refused before it needs a worker, so none is started.
    site.workers.count = 1
    upload = "POST", "/api/imports", {"content": GAME}
    analyse = "POST", "/api/analysis", {"json": START}
    review = "POST", f"/api/games/{game}/review", {}
    for own, names, (method, path, options) in (
        (limits.archive, "exports", ("GET", "/api/me/pgn", {})),
        (limits.archive, "pictures", ("GET", f"/api/games/{game}/board.png", {})),
        (limits.archive, "imports kib_per_player kib_per_address", upload),
        (limits.archive, "games_per_player games_per_address", upload),
        (limits.analysis, "analyses_per_player analyses_per_address", analyse),
        (limits.analysis, "reviews_per_player reviews_per_address", review),
    ):
        for name in names.split():
            rate = getattr(own, name)
            with changed(own, **{name: rate._replace(burst=0)}):
                response = await client.http.request(method, path, **options)
            assert response.status_code == 429, name
            assert f"Too many {rate.what}." in response.json()["message"]
    assert len((await client.get("/api/me/games"))["games"]) == 1

    limits.analysis.max_waiting_reviews = 0
    limits.runtime.max_waiting_questions = 0
    for method, path, options in (analyse, review):
        problem = (await client.http.request(method, path, **options)).json()
        assert (problem["code"], "Try again" in problem["message"]) == ("computer_busy", True)


async def test_a_full_line_of_imports_refuses_the_next_and_recovers(site, clients, limits):
    limits.archive.max_large_imports = 2
    client, large = await clients.guest(site.url), GAME + " " * 10 * imports.SMALL_FILE_BYTES
    # While this turn is held, no large file can be read.
    async with site.runtime.offload.turn(len(large)):
        uploads = [
            asyncio.create_task(client.http.post("/api/imports", content=large)) for _ in "abc"
        ]
        [refused], _ = await asyncio.wait(uploads, return_when=asyncio.FIRST_COMPLETED)
        assert refused.result().json()["code"] == "rate_limited"
        assert "large imports are waiting. The limit is 2" in refused.result().json()["message"]
        assert (await client.call("POST", "/api/imports", content=GAME))["games"]
    assert sum(response.is_success for response in await asyncio.gather(*uploads)) == 2
    assert (await client.call("POST", "/api/imports", content=large))["games"]
