"""The lessons, played as a learner would, and the rules pages."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from jare_engine import VARIANTS
from tests.browser.table import LEAN, assert_readable, button, open_alone, point, stone

LESSONS = Path(__file__).parents[2] / "web_client/pages/learn/lessons.json"
OPENING = ["d6", "c3", "f6"]
# The learner's moves, a step to each item.
SOLUTIONS = {
    "shax": [
        *OPENING,
        *["f2", "xb6", "xd1", "a4-b4", "f4-f6xd1", "d6-d7xg1 d7-d6xc4", "c4-b4 d6-f6", "f4-f2xa7"],
    ],
    "morris9": [
        *OPENING,
        *["f2xb6", "f6xc5", "b2-b4", "f6-f4 f4-f6xd7", "c4-b4", "c3-a1", "f4-f2xa7"],
    ],
}
UNTRANSLATED = re.compile(r"\{\w+\}|\b(play|tips|questions|choices|history|lesson|rules)\.\w")


def coach(page, mood=""):
    return page.locator(f".lesson-coach{mood}")


async def play(page, move):
    await page.wait_for_selector(".point:is(.movable, .open), .stone.removable")
    for name in re.findall(r"[a-g]\d", move):
        await point(page, name).dispatch_event("click")


async def open_step(page, name):
    await page.locator(".lesson-steps button", has_text=name).click()


@pytest.mark.parametrize(
    ("lesson", "device", "locale"), [("shax", "phone", "so"), ("morris9", "desktop", "en")]
)
async def test_a_lesson_is_played_through_to_a_game_against_level_1(
    visitors, lesson, device, locale
):
    page = await visitors.open("/learn", device=device, locale=locale, **LEAN)
    await page.locator(f'a[href="/learn/{lesson}"]').click()
    await expect(page.locator("html")).to_have_attribute("lang", locale)
    onward = page.locator(".table-controls .primary")
    steps = json.loads(LESSONS.read_text())[lesson]
    for step, moves in zip(steps, SOLUTIONS[lesson], strict=True):
        await expect(page.locator(".board")).to_have_attribute("data-position", step["position"])
        await expect(coach(page)).to_contain_text(re.compile(r"\w"))
        await expect(page.locator(".table-controls button")).to_be_in_viewport(ratio=1)
        for move in moves.split():
            await play(page, move)
        await onward.wait_for()
        await expect(coach(page, ".right")).to_contain_text(re.compile(r"^[^{]+$"))
        await expect(onward).to_be_in_viewport(ratio=1)
        await onward.dispatch_event("click")
    await expect(page.locator(".learn-progress .done")).to_have_count(len(steps))

    await onward.click()
    await page.wait_for_url("**/game/*")
    game = await (await page.request.get(f"/api/games/{page.url.rpartition('/')[2]}")).json()
    assert (game["variant"], game["black"]["level"]) == (lesson, 1)


async def test_a_wrong_try_is_explained_and_put_back_and_progress_is_kept(visitors, axe):
    page = await visitors.open("/learn/morris9", device="phone", color_scheme="dark", **LEAN)
    await play(page, "b4")
    await button(page, "Continue").click()
    await play(page, "c4")
    await expect(coach(page, ".wrong")).to_contain_text("c4 is taken")
    await play(page, "g7")
    await expect(coach(page, ".wrong")).to_contain_text("Black would make a mill on c3")
    await expect(stone(page, "g7")).to_have_count(0)
    await button(page, "Hint").click()
    await expect(page.locator('.arrow[data-move="c3"]')).to_be_attached()
    await axe(page)
    await assert_readable(page, "light")

    await open_step(page, "Protected pieces")
    await play(page, "f6xd1")
    await expect(coach(page, ".wrong")).to_contain_text("d1 is in a mill")
    await page.get_by_label("Type a move").fill("f6xc5")
    await page.keyboard.press("Enter")
    await expect(coach(page, ".right")).to_be_visible()

    await page.goto("/learn")
    await expect(page.get_by_text("2 of 10 steps done")).to_be_visible()
    await page.get_by_role("link", name="Continue the lesson").click()
    await expect(page.get_by_role("heading", name="Blocking")).to_be_visible()


async def test_a_lesson_goes_on_after_the_link_drops(visitors):
    visitors.allow_errors("net::ERR_")
    page = await visitors.open("/learn/shax", **LEAN)
    await page.wait_for_selector(".point.open")
    await page.route("**/api/**", lambda route: route.abort())
    await play(page, "d6")
    await expect(coach(page, ".right")).to_be_visible()


@pytest.mark.parametrize(("device", "locale"), [("phone", "so"), ("desktop", "en")])
async def test_every_variant_has_a_whole_rules_page(visitors, device, locale):
    page = await visitors.open("/learn", device=device, locale=locale, **LEAN)
    for variant in reversed(VARIANTS):
        await page.locator(f'a[href="/rules/{variant}"]').dispatch_event("click")
        await page.wait_for_selector(f'.rules-page:not(:has(a[href="/rules/{variant}"]))')
        assert await page.locator("#play .board").count() >= 3
        assert not UNTRANSLATED.search(await page.locator("main").text_content())
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await expect(page.locator("#history")).to_contain_text("djelga")


async def test_the_rules_are_one_tap_away_during_a_game(visitors):
    page = await open_alone(visitors, "morris12", device="phone")
    await button(page, "Rules").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Four diagonals join the corners")
