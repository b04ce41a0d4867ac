"""Tournaments, as their organisers and players meet them."""

import asyncio
import re
from datetime import datetime

from playwright.async_api import expect

from tests.browser.layout import assert_fits
from tests.browser.table import LEAN, button, post, tap
from tests.support.games import WHITE_WINS_MORRIS3, with_timings
from tests.support.site import running_site
from tests.support.tournaments import league_terms, organise, reschedule


async def test_a_four_player_arena_from_creation_to_podium(
    visitors, sqlite_url, limits, clients, axe
):
    # No first move is ever late, and nobody is paired again before the test has ended the arena.
    limits.games.policy_of = with_timings(first_move_ms=600_000, claim_after_ms=600_000)
    limits.tournaments.rest_ms, limits.tournaments.feed_s = 3_600_000, 0.2
    limits.tournaments.poll_s = 0.2
    async with running_site(sqlite_url, limits) as site:
        options = {"device": "phone", "url": site.url, **LEAN}
        organiser = await visitors.open(None, timezone_id="Africa/Mogadishu", **options)
        await post(organiser, "/api/accounts", name="Ayaan", password="a long enough password")
        await organiser.goto("/tournaments")
        await button(organiser, "New tournament").click()
        await organiser.get_by_label("Name", exact=True).fill("Friday arena")
        await organiser.locator("dialog select").first.select_option("morris3")
        starts = organiser.get_by_label("Starts")
        offered = await starts.input_value()
        await starts.fill("2020-01-01T19:00")
        visitors.allow_errors("status of 400")
        await button(organiser, "Create").click()
        await expect(organiser.get_by_role("alert")).to_have_text("The start is in the past.")
        await starts.fill(offered)
        await button(organiser, "Create").click()
        await expect(organiser.get_by_role("timer")).to_contain_text("Starts in")

        path = f"/api/tournaments/{organiser.url.rpartition('/')[2]}"
        reader = clients.anonymous(site.url)
        stored = datetime.fromisoformat((await reader.get(path))["starts_at"])
        assert stored == datetime.fromisoformat(f"{offered}+03:00")

        guests = await asyncio.gather(*(visitors.open("/", **options) for _ in range(3)))
        pages = [organiser, *guests]
        for page in pages:
            if page in guests:
                await page.get_by_role("link", name="Friday arena").click()
            await button(page, "Join").click()
            await expect(page.locator(".tournament-situation")).to_contain_text("You are in")
        await expect(organiser.locator(".standings li")).to_have_count(4)

        await reschedule(site, path, starts_at=site.heartbeat.now())
        tables = {}
        for page in pages:
            await page.wait_for_url(re.compile("/game/"))
            game = await reader.game(page.url.rpartition("/")[2])
            own = (await (await page.request.get("/api/me")).json())["player"]
            side = "white" if game["white"]["id"] == own["id"] else "black"
            tables.setdefault(game["id"], {})[side] = page, own["name"]

        async def play(table):
            for number, move in enumerate(WHITE_WINS_MORRIS3):
                await tap(table["black" if number % 2 else "white"][0], move)
            for page, _ in table.values():
                await page.get_by_role("link", name="Standings").click()

        first, second = tables.values()
        await play(first)
        winner, name = first["white"]
        await expect(winner.locator(".standings .own .standings-score")).to_have_text("2")
        await expect(winner.locator(".tournament-board")).to_contain_text(second["white"][1])
        await expect(winner.locator(".tournament-situation")).to_contain_text("next opponent")
        await button(winner, "Pause").click()
        await expect(button(winner, "Play on")).to_be_visible()
        await play(second)

        await reschedule(site, path, ends_at=site.heartbeat.now())
        for page in pages:
            await expect(page.locator(".podium li")).to_have_count(2)
        podium = await organiser.locator(".podium b").all_inner_texts()
        assert set(podium) == {name, second["white"][1]}
        # The news that a game is over may come after its page was left, and lies over the header.
        await expect(organiser.locator(".toast")).to_have_count(0)
        await axe(organiser)
        await assert_fits(organiser)
        for page in pages:
            await page.close()


async def test_a_dead_link_says_so_and_signing_in_leads_back_to_the_tournaments(visitors):
    visitors.allow_errors("status of 404.*/api/tournaments/nothing")
    page = await visitors.open("/tournament/nothing", **LEAN)
    await expect(page.get_by_role("heading", level=1)).to_have_text("No such page")
    await page.get_by_role("link", name="Tournaments").click()
    sign_in = page.get_by_role("main").get_by_role("link", name="Sign in")
    await expect(sign_in).to_have_attribute("href", "/signin?next=/tournaments")


async def test_a_league_leads_a_player_to_their_games_and_shows_names_whole(
    site, visitors, clients, axe
):
    names = ("Ayaan", "Cabdiraxmaan Xuseen", "Cabdiraxmaan Xasan")
    players = [await clients.account(site.url, name) for name in names]
    path = await organise(players[0], league_terms(), *players)
    await reschedule(site, path, starts_at=site.heartbeat.now())
    page = await visitors.open(None, device="phone", url=site.url, **LEAN)
    await post(page, "/api/sessions", name="Ayaan", password="a long enough password")
    await page.goto(path.replace("/api/tournaments", "/tournament"))

    await expect(page.locator(".tournament-game")).to_have_count(2, timeout=20_000)
    await expect(page.locator(".cross-table .own th")).to_contain_text("Ayaan")
    rows = page.locator(".cross-table tbody th")
    assert await rows.evaluate_all("all => all.every(th => th.scrollWidth <= th.clientWidth)")
    await axe(page)
    await assert_fits(page)
    await page.get_by_role("link", name="Play Cabdiraxmaan Xasan").click()
    await page.wait_for_url(re.compile("/game/"))
    game = await players[0].game(page.url.rpartition("/")[2])
    assert {game["white"]["name"], game["black"]["name"]} == {"Ayaan", "Cabdiraxmaan Xasan"}
