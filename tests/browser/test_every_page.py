"""Every route at both sizes: axe-core in both themes, room for a finger, no sideways scroll."""

import re
from pathlib import Path

from playwright.async_api import expect

from tests.browser.study import assert_usable_on_both_devices
from tests.browser.table import BLITZ, LEAN, post
from tests.support.games import Match

ROUTES = Path(__file__).parents[2] / "web_client/shell/routes.ts"
NAME = "Every_page"
PASSWORD = "a long enough password"
GO_TO = "to => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')); }"


async def test_every_page_is_accessible_in_both_themes(visitors, clients, node, axe):
    page = await visitors.open("/signin", device="phone", **LEAN)

    async def check(path, ready):
        await page.evaluate(GO_TO, path)
        await page.wait_for_selector(f"main:has({ready}):not(:has(.loading))", state="attached")
        await assert_usable_on_both_devices(page, axe)

    await check("/signin", "input[type=password]")
    await check("/nowhere", ".state-title")

    player = await clients.account(node.url, NAME, password=PASSWORD)
    over = await Match.between(player, await clients.guest(node.url), "morris3")
    await over.play("a1", "b2", "a2", "b1", "a3")
    going = (await player.create_game("shax", "self", time_control=BLITZ))["id"]
    await post(page, "/api/sessions", name=NAME, password=PASSWORD)
    await page.goto("/")
    await expect(page.locator(".header .account-link")).to_have_text(NAME)

    pages = {
        "/": ("/", ".home-ways"),
        "/game/:id": (f"/game/{going}", ".prompt.active"),
        "/games": ("/games", ".mini-board"),
        "/account": ("/account", "h2"),
        "/player/:name": (f"/player/{NAME}", ".mini-board"),
        "/leaderboard": ("/leaderboard", "h1"),
        "/replay/:id": (f"/replay/{over.id}", ".move-list button"),
        "/analysis": ("/analysis", ".point.open"),
        "/archive": ("/archive", ".mini-board"),
        "/import": ("/import", "textarea"),
        "/learn": ("/learn", ".learn-lessons"),
        "/learn/:lesson": ("/learn/shax", ".point.open"),
        "/rules/:variant": ("/rules/shax", "#history"),
    }
    assert {*pages, "/signin"} == set(re.findall(r'^  "(/.*?)":', ROUTES.read_text(), re.MULTILINE))
    for path, ready in pages.values():
        await check(path, ready)
