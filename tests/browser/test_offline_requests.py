"""What a player says and asks while the link is down, and what the page says meanwhile."""

import pytest
from playwright.async_api import expect

from tests.browser.table import BLITZ, LEAN, button, open_match, prompt
from tests.support.waiting import eventually


@pytest.fixture
async def match(visitors, clients, node):
    page = await visitors.open(None, device="phone", **LEAN)
    await page.clock.install()
    match = await open_match(page, await clients.guest(node.url), time_control=BLITZ)
    await match.play("d6", "b4")
    return match


async def test_a_resignation_into_a_dead_link_is_shown_as_unsent_and_then_arrives(match):
    page, link = match.page, match.link
    link.dead = True
    await button(page, "Resign").click()
    await page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    await expect(page.locator(".question")).to_have_text("Your resignation is waiting to be sent.")
    link.dead = False
    await link.cut()
    await expect(prompt(page)).to_have_text("You lose White resigned.")


async def test_what_was_said_while_the_link_was_down_is_unread_until_it_is_read(match):
    page, link = match.page, match.link
    link.dead = True
    for text in "salaan", "ma joogtaa?":
        await match.socket.send("say", game=match.id, text=text)
        await match.socket.expect("said")
    link.dead = False
    await link.cut()
    await expect(page.locator(".unread")).to_have_text("2")
    await page.reload()
    await expect(page.locator(".unread")).to_have_text("2")

    await page.get_by_role("button", name="Chat").click()
    await expect(page.locator(".unread")).to_have_count(0)
    await page.get_by_role("button", name="Chat").click()
    await match.socket.send("say", game=match.id, text="haye")
    await match.socket.expect("said")
    await page.reload()
    await expect(page.locator(".unread")).to_have_text("1")


async def test_a_clock_does_not_run_out_while_the_site_cannot_be_reached(match):
    page, link = match.page, match.link
    clock = page.locator("[data-side=white] .clock")
    link.dead = True
    await link.cut()
    await expect(page.locator(".question")).to_contain_text("the time that you lose comes back")
    held = await clock.text_content()
    await page.clock.fast_forward("10:00")
    await page.clock.run_for(500)
    assert await clock.text_content() == held

    link.dead = False
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(page.locator(".question")).to_have_count(0)

    async def runs_again():
        return "4:00" < await clock.text_content() < held

    await eventually(runs_again)
    await expect(page.locator("#announcements")).not_to_contain_text("Time is low")
