"""Every route: axe-core in both themes, room for a finger, and a fit on each small screen.

A new page joins both tests by a line in `sign_in_and_list_pages`.
"""

import re
from pathlib import Path
from urllib.parse import quote

from playwright.async_api import expect

from tests.browser.layout import SCREENS, fit_faults
from tests.browser.study import assert_usable_on_both_devices
from tests.browser.table import BLITZ, GO_TO, LEAN, post, resize
from tests.support.games import Match
from tests.support.lobby import seeker
from tests.support.tournaments import in_seconds, league_terms, organise

ROUTES = Path(__file__).parents[2] / "web_client/shell/routes.ts"
PASSWORD = "a long enough password"
# As long as names may be: one with nowhere to break, and one in words.
LONG_NAME = "MaxamedCabdiraxmaanWarsameXuum"
LONG_RIVAL = "Sa'diya Maxamuud Cabdullaahi W"
SIGNED_OUT_PAGES = [("/signin", "input[type=password]"), ("/nowhere", ".state-title")]
NO_SUCH_PUZZLE = r"status of 404 .*/api/puzzles/none"
SPEAK = """language => {
    localStorage["jare.settings"] = JSON.stringify({ language });
    dispatchEvent(new StorageEvent("storage", { key: "jare.settings" }));
}"""


async def show(page, path, ready):
    await page.evaluate(GO_TO, path)
    await page.wait_for_selector(f"main:has({ready}):not(:has(.loading))", state="attached")


async def sign_in_and_list_pages(page, clients, node, name, rival):
    """An address for each route, and a selector that is there once it has loaded."""
    player = await clients.account(node.url, name, password=PASSWORD)
    over = await Match.between(player, rival, "morris3")
    await over.play("a1", "b2", "a2", "b1", "a3")
    going = (await player.create_game("shax", "self", time_control=BLITZ))["id"]
    terms = league_terms(name=2 * LONG_NAME)
    league = await organise(player, terms, player, rival)
    await player.call("PUT", league, json=terms | {"starts_at": in_seconds(0)})
    await post(page, "/api/sessions", name=name, password=PASSWORD)
    await page.goto("/")
    await expect(page.locator(".header .account-link")).to_have_text(name)

    pages = {
        "/": ("/", ".home-ways"),
        "/game/:id": (f"/game/{going}", ".prompt.active"),
        "/offline/:id": ("/offline/none", ".state-title"),
        "/games": ("/games", ".mini-board"),
        "/account": ("/account", "h2"),
        "/moderation": ("/moderation", ".state-title"),
        "/player/:name": (f"/player/{quote(name)}", ".mini-board"),
        "/inbox": ("/inbox", ".inbox-push"),
        "/leaderboard": ("/leaderboard", "h1"),
        "/tournaments": ("/tournaments", ".tournaments-list"),
        "/tournament/:id": (league.replace("/api/tournaments", "/tournament"), ".cross-table"),
        "/replay/:id": (f"/replay/{over.id}", ".move-list button"),
        "/analysis": ("/analysis", ".point.open"),
        "/explorer": ("/explorer", ".explorer-counts"),
        "/archive": ("/archive", ".mini-board"),
        "/import": ("/import", "textarea"),
        "/puzzles": ("/puzzles", ".puzzle-head"),
        "/puzzles/:id": ("/puzzles/none", ".state-title"),
        "/puzzles/daily/:daily": ("/puzzles/daily/morris9", ".puzzle-head"),
        "/learn": ("/learn", ".learn-lessons"),
        "/learn/solution": ("/learn/solution", ".rules-passage"),
        "/learn/:lesson": ("/learn/shax", ".point.open"),
        "/rules/:variant": ("/rules/shax", "#history"),
    }
    assert {*pages, "/signin"} == set(re.findall(r'^  "(/.*?)":', ROUTES.read_text(), re.MULTILINE))
    return [*pages.values(), (f"/game/{over.id}", ".outcome")]


async def test_every_page_is_accessible_in_both_themes(visitors, clients, node, axe):
    visitors.allow_errors(NO_SUCH_PUZZLE)
    page = await visitors.open("/signin", device="phone", **LEAN)

    async def check(pages):
        for path, ready in pages:
            await show(page, path, ready)
            await assert_usable_on_both_devices(page, axe)

    await check(SIGNED_OUT_PAGES)
    rival = await clients.guest(node.url)
    await check(await sign_in_and_list_pages(page, clients, node, "Every_page", rival))


async def faults_on_small_screens(page, pages):
    """Each page is loaded once, and then resized and put into the other language."""
    faults = []
    for path, ready in pages:
        await show(page, path, ready)
        for language in ("so", "en"):
            await page.evaluate(SPEAK, language)
            await expect(page.locator("html")).to_have_attribute("lang", language)
            for screen in SCREENS:
                await resize(page, *screen)
                faults += [f"{path} {language} {screen}: {f}" for f in await fit_faults(page)]
    return faults


async def test_every_page_fits_small_screens_in_both_languages_with_long_names(
    visitors, clients, node
):
    visitors.allow_errors(NO_SUCH_PUZZLE)
    page = await visitors.open("/signin", device="phone", **LEAN)
    rival = await clients.account(node.url, LONG_RIVAL)
    pages = await sign_in_and_list_pages(page, clients, node, LONG_NAME, rival)
    me = (await (await page.request.get("/api/me")).json())["player"]
    board = {"players": [p | {"rating": 2100, "provisional": True} for p in (me, rival.player)]}
    await page.route("**/api/leaderboards/*", lambda route: route.fulfill(json=board))
    pages += [("/signin?mode=up", ".switch"), *SIGNED_OUT_PAGES[::-1]]
    pages += [(f"/player/{quote(LONG_RIVAL)}", ".mini-board")]
    faults = await faults_on_small_screens(page, pages)

    # These come last, since a live game locks analysis and review.
    live = (await rival.create_game("shax", "friend", time_control=BLITZ))["id"]
    await post(page, f"/api/games/{live}/join")
    seeking = await clients.account(node.url, LONG_NAME[::-1])
    await seeker(seeking, "shax", time_control={"initial": 10_740, "increment": 179})
    busy = [(f"/game/{live}", ".clock"), ("/", f":text('{seeking.name}')")]
    faults += await faults_on_small_screens(page, busy)
    assert not faults, "\n".join(faults)
