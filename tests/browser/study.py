"""What the tests of the replay, analysis, archive and import pages share."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.table import assert_readable, button, resize, small_targets
from tests.support.browser import DEVICES

SCREENS = [(360, 640), (640, 360), (768, 1024), (1280, 800)]
# Black's b1 leaves the a-file open, and White's a3 then wins Three Men's Morris.
BLACK_BLUNDERS = ["a1", "b2", "a2", "b1", "a3"]


def caption(page):
    return page.locator(".table-status .prompt")


async def choose_from_menu(page, name):
    await button(page, "More").click()
    await page.get_by_role("dialog").get_by_text(name, exact=True).click()


async def copied(page):
    await expect(page.locator(".toast")).to_have_text("Copied")
    return await page.evaluate("navigator.clipboard.readText()")


@asynccontextmanager
async def at_desktop_size(page):
    before = page.viewport_size
    await resize(page, **DEVICES["desktop"]["viewport"])
    yield
    await resize(page, **before)


async def assert_usable(page, axe):
    """Accessible in the page's theme, no wider than the screen, and with room for a finger."""
    await axe(page)
    width = page.viewport_size["width"]
    assert await page.evaluate("document.documentElement.scrollWidth") <= width, page.url
    if width < 1000:
        assert await small_targets(page) == [], page.url


async def assert_usable_in_both_themes(page, axe):
    await assert_usable(page, axe)
    await assert_readable(page, "dark")


async def assert_usable_on_both_devices(page, axe):
    """For a phone's page: as it is, and then as wide as a desktop's, in both themes."""
    await assert_usable_in_both_themes(page, axe)
    async with at_desktop_size(page):
        await assert_usable_in_both_themes(page, axe)


async def assert_fits_every_screen(page):
    """The board, the words about it and the buttons are all in view, and no words spill."""
    parts = page.locator(".board, .table-status > *, .table-controls > :visible")
    for width, height in SCREENS:
        await resize(page, width, height)
        boxes = await parts.evaluate_all(
            """all => all.map(part => ({
                ...part.getBoundingClientRect().toJSON(),
                spill: part.matches(".prompt") ? part.scrollHeight - part.clientHeight : 0,
            }))"""
        )
        assert len(boxes) >= 6
        for box in boxes:
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height, box)
            assert 0 <= box["left"] < box["right"] <= width, (width, height, box)
            assert box["spill"] <= 1, (width, height, box)
