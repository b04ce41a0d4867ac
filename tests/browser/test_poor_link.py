"""A small download, a link that dies without a word, and no link at all."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.table import (
    BLITZ,
    LEAN,
    create_game,
    moves,
    on_both_devices,
    open_match,
    prompt,
    shows,
    stone,
    stop_time,
    tap,
)
from tests.support.site import running_site
from tests.support.waiting import eventually

FIRST_BOARD_LIMIT_BYTES = 100_000


@pytest.fixture
async def match(visitors, clients, node, device):
    """A game under way, on a page whose time passes only when the test says so."""
    page = await visitors.open(None, device=device, **LEAN)
    await page.clock.install()
    match = await open_match(page, await clients.guest(node.url))
    await match.play("d6", "b4")
    await stop_time(page)
    return match


async def pass_time(match, seconds):
    """In short steps, so that on a live link no pong is ever late by the page's time."""
    for _ in range(2 * seconds):
        await match.page.clock.run_for(500)
        await eventually(lambda: match.link.dead or not match.link.awaits_pong)


async def test_the_first_board_is_small_cached_and_all_from_this_host(visitors, node):
    page = await visitors.open("/", device="phone", **LEAN)
    await page.get_by_role("heading", level=1).wait_for(state="attached")
    loaded = "performance.getEntries().filter(e => 'transferSize' in e).map(e => e.toJSON())"
    entries = await page.evaluate(loaded)
    await page.goto(f"/game/{await create_game(page, 'shax', 'self')}")
    await tap(page, "d6")
    later = await page.evaluate(loaded)

    assert sum(entry["transferSize"] for entry in entries + later) <= FIRST_BOARD_LIMIT_BYTES
    assert all(entry["name"].startswith(node.url) for entry in entries + later)
    # The rules for premoves come only with the first game, and count towards the sum above.
    first = {entry["name"] for entry in entries if "/assets/" in entry["name"]}
    assets = [entry for entry in later if entry["name"] in first]
    assert len(assets) >= 4
    for asset in assets:
        assert re.search(r"-\w{8}\.\w+$", asset["name"])
        assert asset["transferSize"] == 0
    largest = max(assets, key=lambda asset: asset["decodedBodySize"])
    assert largest["encodedBodySize"] < largest["decodedBodySize"] / 2


@on_both_devices
async def test_a_dead_link_is_noticed_within_ten_seconds_and_the_move_is_sent_again(match):
    page, link = match.page, match.link
    link.dead = True
    await tap(page, "f4")
    await expect(stone(page, "f4")).to_be_visible()
    shown = page.get_by_text("Reconnecting…")
    await pass_time(match, 10)
    await expect(shown).to_be_visible()

    link.dead = False
    await page.clock.resume()
    await match.socket.expect("moved", move="f4")
    await expect(shown).to_have_count(0)
    await expect(moves(page)).to_have_text(["d6", "b4", "f4"])


@pytest.mark.parametrize("device", ["desktop"])
async def test_words_sent_into_a_dead_link_are_shown_as_unsent_and_can_be_sent_again(match):
    page, field = match.page, match.page.get_by_label("Write a message")
    match.link.dead = True
    await field.fill("nabad")
    await page.keyboard.press("Enter")
    await eventually(lambda: any(message["type"] == "say" for message in match.link.sent))
    await expect(field).to_have_value("")
    await pass_time(match, 3)
    await page.clock.resume()
    await expect(page.locator(".chat-line.failed")).to_contain_text("nabadNot sent")

    match.link.dead = False
    await match.link.cut()
    await page.get_by_role("button", name="Send again").click()
    await expect(page.locator(".chat-line")).to_have_text(["You: nabad"])
    assert len((await match.friend.get(f"/api/games/{match.id}/chat"))["lines"]) == 1


async def test_a_move_stops_the_clock_unless_it_goes_unanswered(visitors, clients, node):
    page = await visitors.open(None, device="phone", **LEAN)
    await page.clock.install()
    match = await open_match(page, await clients.guest(node.url), time_control=BLITZ)
    await match.play("d6", "b4")
    await stop_time(page)
    clock = page.locator("[data-side=white] .clock")
    match.link.dead = True
    await tap(page, "f4")
    await expect(clock).not_to_contain_class("running")
    stopped = await clock.text_content()
    await pass_time(match, 1)
    assert await clock.text_content() == stopped

    # The server has not heard, so the time is being spent, and the link is soon given up.
    await pass_time(match, 2)
    await expect(clock).to_contain_class("running")
    assert await clock.text_content() < stopped
    await pass_time(match, 4)
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()


@pytest.mark.parametrize("device", ["phone"])
async def test_a_lost_last_event_is_caught_up_and_an_unknown_one_is_passed_over(match):
    page, link = match.page, match.link
    await match.play("f4")
    link.lose_incoming = lambda message: message["type"] == "moved"
    await match.reply("d2")
    await pass_time(match, 4)
    await expect(stone(page, "d2")).to_be_visible()

    # An offer in the guise of a later release's event: what follows it is not a gap.
    link.lose_incoming = lambda message: message["type"] in ("offered", "game")
    await match.socket.send("offer", game=match.id, kind="draw")
    offer = await match.socket.expect("offered")
    link.deliver(type="invented_later", game=match.id, seq=offer["seq"])
    await match.socket.send("resign", game=match.id)
    await expect(prompt(page)).to_contain_text("You win")


@pytest.mark.parametrize("device", ["phone"])
async def test_waking_the_phone_resumes_the_game_with_no_wait(match):
    page, link = match.page, match.link
    await match.play("f4")
    await link.cut()
    await match.reply("d2")
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await shows(page, (await match.friend.game(match.id))["position"])


async def test_it_can_be_installed_and_then_the_rules_open_offline(visitors, sqlite_url):
    visitors.allow_errors("WebSocket connection", "net::ERR_")
    async with running_site(sqlite_url) as site:
        page = await visitors.open("/", device="phone", url=site.url, reduced_motion="reduce")
        await eventually(
            lambda: page.evaluate("navigator.serviceWorker.controller !== null"), timeout_s=60
        )
        debugger = await page.context.new_cdp_session(page)
        found = await debugger.send("Page.getInstallabilityErrors")
    assert {obstacle["errorId"] for obstacle in found["installabilityErrors"]} <= {"in-incognito"}

    await debugger.send("Network.clearBrowserCache")
    await page.goto("/rules/shax")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Shax")
    await expect(page.locator(".board").first).to_be_visible()
