"""Slow games, as their players meet them."""

import re
from contextlib import asynccontextmanager
from datetime import datetime
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tests.browser.layout import SCREENS, assert_fits
from tests.browser.table import (
    GO_TO,
    LEAN,
    Link,
    button,
    create_game,
    position_after,
    post,
    prompt,
    resize,
    stone,
    tap,
)
from tests.support.games import WHITE_WINS_MORRIS3
from tests.support.waiting import eventually


async def confirmed(page, move):
    await tap(page, move)
    await button(page, "Confirm").click()


async def test_two_browsers_never_open_together_finish_a_rated_game_across_a_restart(
    visitors, start_node, clients
):
    node = start_node()
    zones = {"Ayaan": "Africa/Mogadishu", "Bile": "America/Chicago"}
    browsers = {}
    for name, zone in zones.items():
        page = await visitors.open(None, device="phone", url=node.url, timezone_id=zone, **LEAN)
        await post(page, "/api/accounts", name=name, password="a long enough password")
        browsers[name] = page.context
        await page.close()

    @asynccontextmanager
    async def visit(name, path="/"):
        assert not any(browser.pages for browser in browsers.values())
        async with await browsers[name].new_page() as page:
            await page.goto(path)
            yield page

    async with visit("Ayaan", "/player/Bile") as page:
        await page.get_by_role("button", name="Challenge").click()
        await page.get_by_role("dialog").get_by_role("combobox").select_option("morris3")
        for choice in ("Slow game", "7", "White"):
            await page.get_by_role("radio", name=choice, exact=True).check()
        await button(page, "Send the challenge").click()
        await button(page, "Waiting for Bile to answer").click()
        await expect(page.locator(".notice")).to_contain_text("7 days a move · Rated")
    async with visit("Bile") as page:
        await button(page, "Accept").click()
        await page.wait_for_url("**/game/*")
        game_id = page.url.rsplit("/", 1)[1]

    for number, move in enumerate(WHITE_WINS_MORRIS3):
        name = "Bile" if number % 2 else "Ayaan"
        if number == 3:
            node.kill()
            node.restart()
        async with visit(name) as page:
            await page.locator(f'a[href="/game/{game_id}"]').first.click()
            game = await clients.anonymous(node.url).game(game_id)
            due = datetime.fromisoformat(game["move_by"]).astimezone(ZoneInfo(zones[name]))
            shown = f"7 daysby {due.day} {due:%b}, {due.hour}:{due:%M}"
            await expect(page.locator(".deadline")).to_have_text(shown)
            await confirmed(page, move)
            await expect(page.locator(".player-bar", has_text=name).locator("time")).to_have_count(
                0
            )

    async with visit("Bile", f"/game/{game_id}") as page:
        await expect(prompt(page)).to_contain_text("You lose")
    game = await clients.anonymous(node.url).game(game_id)
    assert game["white"]["rating_change"] > 0 > game["black"]["rating_change"]
    async with visit("Ayaan", f"/replay/{game_id}") as page:
        await expect(page.locator(".replay-facts")).to_contain_text("7 days a move · Rated")


async def test_a_move_is_confirmed_and_then_the_most_urgent_game_comes_up(
    visitors, node, clients, axe
):
    page = await visitors.open(None, device="phone", **LEAN)
    friend = await clients.guest(node.url)
    first = await create_game(page, "morris9", "friend", days_per_move=3)
    terms = {"variant": "morris9", "opponent": "friend", "side": "white"}
    later, urgent = [
        (await post(page, "/api/games", **terms, days_per_move=days))["id"] for days in (14, 1)
    ]
    for game_id in (first, urgent, later):
        await friend.join(game_id)
    socket = await friend.socket()
    await socket.send("say", game=later, text="Until tomorrow")
    await socket.expect("said")

    await page.goto(f"/game/{first}")
    await tap(page, "a1")
    await expect(stone(page, "a1")).to_be_visible()
    await axe(page)
    for screen in reversed(SCREENS):
        await resize(page, *screen)
        await assert_fits(page)
    await button(page, "Cancel").click()
    await expect(stone(page, "a1")).to_have_count(0)
    await confirmed(page, "d6")
    await page.wait_for_url(f"**/game/{urgent}")
    assert (await friend.game(first))["moves"] == ["d6"]

    await button(page, "Settings").click()
    for setting in ("confirm each move", "go to the next"):
        await page.get_by_label(re.compile(setting)).uncheck()
    await page.keyboard.press("Escape")
    await socket.watch(urgent)
    await tap(page, "b4")
    await socket.expect("moved", move="b4")
    await button(page, "More").click()
    await button(page, f"Give {friend.name} one more day").click()
    await expect(page.locator(".deadline")).to_contain_text(re.compile("48 hours|2 days"))
    await page.get_by_role("link", name="Next game").click()
    await page.wait_for_url(f"**/game/{later}")
    await expect(page.locator(".unread")).to_have_text("1")


async def test_a_move_confirmed_offline_outlasts_its_page_and_is_sent_or_refused_aloud(
    visitors, node, clients
):
    visitors.allow_errors("/moves")
    page = await visitors.open(None, device="phone", **LEAN)
    friend = await clients.guest(node.url)
    kept = await create_game(page, "morris9", "friend", days_per_move=3)
    terms = {"variant": "morris9", "opponent": "friend", "side": "white", "days_per_move": 3}
    overtaken = (await post(page, "/api/games", **terms))["id"]
    link = await Link().attach(page)
    await page.route("**/moves", lambda route: route.abort())
    for game_id in (kept, overtaken):
        await friend.join(game_id)
        await page.goto(f"/game/{game_id}")
        link.dead = True
        await confirmed(page, "d6")
    await page.reload()
    await expect(stone(page, "d6")).to_be_visible()
    await expect(prompt(page)).to_have_text("Your move is not sent yet.")
    await page.goto("/")
    await expect(page.get_by_text("2 moves of yours are not sent yet.")).to_be_visible()
    await page.close()
    assert (await friend.game(kept))["moves"] == []
    socket = await friend.socket()
    await socket.watch(overtaken)
    await socket.send("abort", game=overtaken)
    await socket.expect("ended")

    page = await page.context.new_page()
    await page.goto("/")
    await expect(page.locator("#announcements")).to_contain_text("unsent move d6 was refused")
    await expect(page.locator(".home-unsent")).to_have_count(0)
    assert (await friend.game(kept))["moves"] == ["d6"]


async def test_a_game_opens_when_the_socket_is_open_but_carries_nothing(visitors):
    page = await visitors.open(None, device="phone", **LEAN)
    game_id = await create_game(page, "morris9", "self")
    link = await Link().attach(page)
    await page.goto("/")
    await eventually(lambda: link.received)
    link.dead = True
    await page.evaluate(GO_TO, f"/game/{game_id}")
    await expect(page.locator(".prompt")).to_be_visible()


async def test_the_analysis_board_is_refused_only_a_slow_games_own_position(
    visitors, node, clients
):
    visitors.allow_errors("/api/analysis")
    page = await visitors.open(None, **LEAN)
    own = str(position_after("morris9", ["a1", "d2", "b4", "d6"]))
    game_id = await create_game(page, "morris9", "friend", days_per_move=3, position=own)
    await (await clients.guest(node.url)).join(game_id)
    await page.goto(f"/analysis?{urlencode({'variant': 'morris9', 'position': own})}")
    await expect(page.get_by_text("That position is from a slow game")).to_be_visible()
    for move in ("g7", "c3"):
        await tap(page, move)
    await expect(page.locator(".engine-line").first).to_be_visible()
