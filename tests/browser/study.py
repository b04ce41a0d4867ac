"""What the tests of the replay, analysis, archive and import pages share."""

from playwright.async_api import expect

from tests.browser.table import assert_readable, button, small_targets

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


async def assert_usable(page, axe):
    """Accessible in the page's theme, no wider than the screen, and with room for a finger."""
    await axe(page)
    width = page.viewport_size["width"]
    assert await page.evaluate("document.documentElement.scrollWidth") <= width
    if width < 1000:
        assert await small_targets(page) == []


async def assert_usable_in_both_themes(page, axe):
    await assert_usable(page, axe)
    await assert_readable(page, "dark")


async def assert_fits_every_screen(page):
    """The board, the words about it and the buttons are all in view, and no words spill."""
    parts = page.locator(".board, .table-status > *, .table-controls > :visible")
    for width, height in SCREENS:
        await page.set_viewport_size({"width": width, "height": height})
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
