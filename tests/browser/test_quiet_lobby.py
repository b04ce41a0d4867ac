"""Finding a game when hardly anyone is online. Each test has a site, and so a lobby, to itself."""

import re
import time

import pytest
from playwright.async_api import expect

from tests.browser.table import LEAN
from tests.support.browser import assert_accessible
from tests.support.lobby import BLITZ, seeker

GAME_PAGE = re.compile(r"/game/\w+$")


@pytest.fixture(autouse=True)
def quick_checks(limits):
    limits.following.online_check_s = 0.1


def button(page, name):
    return page.get_by_role("button", name=name)


async def test_a_wait_leads_to_a_slow_seek_and_to_the_nearest_live_one(site, visitors, clients):
    page = await visitors.open(url=site.url, device="phone", **LEAN)
    await button(page, "10+5").click()
    await expect(button(page, "Cancel")).to_be_visible()
    await page.clock.set_system_time(time.time() + 16)
    await button(page, "Leave a seek").click()
    await expect(button(page, "Withdraw")).to_have_count(1)

    bile = await clients.account(site.url, "Bile")
    await bile.post("/api/seeks", variants=["shax"], days_per_move=3)
    await expect(page.locator(".notice", has_text="Your game has begun")).to_be_visible()
    await button(page.locator(".notice"), "Close").click()
    await seeker(bile, time_control=BLITZ)
    await button(page, "Accept Shax with Bile").click()
    await expect(page).to_have_url(GAME_PAGE)
    assert (await bile.game(page.url.rpartition("/")[2]))["time_control"] == BLITZ


async def test_slow_seeks_are_posted_withdrawn_and_accepted(site, visitors, clients):
    bile = await clients.account(site.url, "Bile")
    await bile.post("/api/seeks", variants=["morris9"], days_per_move=7)
    page = await visitors.open(url=site.url, device="phone", **LEAN)
    await button(page, "A stranger").click()
    await page.get_by_role("radio", name="Slow game").check()
    await button(page, "Find an opponent").click()
    await expect(button(page, "Withdraw")).to_be_visible()
    await page.reload()
    await button(page, "Withdraw").click()
    await expect(button(page, "Withdraw")).to_have_count(0)
    await button(page, "with Bile").click()
    await expect(page).to_have_url(GAME_PAGE)
    assert (await bile.game(page.url.rpartition("/")[2]))["days_per_move"] == 7


async def test_a_followed_player_is_challenged_in_a_tap(site, visitors, clients):
    bile = await clients.account(site.url, "Bile")
    page = await visitors.open("/player/Bile", url=site.url, device="phone", **LEAN)
    await button(page, "Follow Bile").click()
    await expect(button(page, "Follow Bile")).to_have_attribute("aria-pressed", "true")
    await page.goto("/")
    followed = page.locator("section", has_text="Players you follow")
    await button(followed, "Challenge Bile").click()
    await button(page.locator(".notice"), "Close").click()
    await page.reload()
    await expect(page.locator(".home-list")).to_contain_text(["Waiting for Bile to answer"])
    await expect(page.locator(".notice")).to_have_count(0)
    await assert_accessible(page)
    [slow] = (await bile.get("/api/challenges"))["challenges"]
    assert slow["days_per_move"] == 3

    await bile.socket()
    await expect(followed.get_by_text("Online")).to_be_visible()
    await button(followed, "Challenge Bile").click()
    await expect(page.locator(".notice")).to_contain_text("5+3")
