"""The board fits, answers at once, makes itself heard, and remembers how it was set."""

import re

from playwright.async_api import expect

from tests.browser.table import (
    BLITZ,
    LEAN,
    button,
    create_game,
    moves,
    on_both_devices,
    open_alone,
    open_match,
    prompt,
    resize,
    stone,
    tap,
)
from tests.support.waiting import eventually

SCREENS = [(360, 640), (360, 560), (640, 360), (768, 1024), (1024, 768), (1280, 800), (1920, 1080)]
ABOUT_TO_MILL = "WW./B../..B/.....W/.B./..B/W.. w 0 0 - - 40"
EIGHT_ROWS = "d5 d2 b6 e4 a4 d7 c5 g1 c3 d3 g7 e3 c4 f4 d6 f6"
LISTEN = """
    window.heard = { notes: 0, buzzes: 0 };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
    navigator.vibrate = () => heard.buzzes++;
"""


async def test_the_board_both_clocks_and_the_prompt_fit_every_screen(visitors):
    # Somali and a capture make the longest prompt, and the quiet count adds a badge.
    page = await visitors.open(None, locale="so", **LEAN)
    game = await create_game(page, "morris9", "self", time_control=BLITZ, position=ABOUT_TO_MILL)
    await page.goto(f"/game/{game}")
    await tap(page, "g4-g7")
    for width, height in SCREENS:
        await resize(page, width, height)
        boxes = await page.locator(".board, .clock, .prompt").evaluate_all(
            "all => all.map(part => part.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) == 4
        for box in boxes:
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height, box)
            assert 0 <= box["left"] < box["right"] <= width, (width, height, box)
        assert await page.evaluate("document.documentElement.scrollWidth") <= width


async def test_an_offer_leaves_the_board_in_place_and_the_buttons_in_view(visitors, clients, node):
    page = await visitors.open(None, device="phone", locale="so", **LEAN)
    match = await open_match(page, await clients.guest(node.url), "shax", time_control=BLITZ)
    await match.play("d6", "b4")
    board = await page.locator(".board").bounding_box()
    await match.socket.send("offer", game=match.id, kind="takeback")
    await expect(page.locator(".question")).to_be_in_viewport(ratio=1)
    await expect(page.locator(".tools")).to_be_in_viewport(ratio=1)
    assert await page.locator(".board").bounding_box() == board


async def test_the_last_move_stays_in_view_when_the_list_shrinks(visitors):
    page = await open_alone(visitors, "shax")
    for move in EIGHT_ROWS.split():
        await tap(page, move)
    await expect(moves(page)).to_have_count(16)
    await resize(page, 1280, 600)
    await expect(moves(page).last).to_be_in_viewport()


@on_both_devices
async def test_a_move_shows_at_once_and_is_put_back_with_a_reason(visitors, clients, node, device):
    match = await open_match(
        await visitors.open(None, device=device, **LEAN), await clients.guest(node.url)
    )
    page = match.page
    await expect(page).to_have_title(re.compile("^Your turn"))
    await match.play("d6", "b4")
    match.link.change_outgoing = lambda message: None if message["type"] == "move" else message
    await tap(page, "f4")
    await expect(stone(page, "f4")).to_be_visible()
    assert (await match.friend.game(match.id))["moves"] == ["d6", "b4"]

    # The page sends its move again when the server says that a pause is over.
    match.link.change_outgoing = lambda message: message | {"move": "b4"}
    match.link.deliver(type="paused", paused=True)
    await expect(page.locator(".question")).to_contain_text("No clock loses time")
    match.link.deliver(type="paused", paused=False)
    await expect(page.locator(".toast")).to_have_text("b4 is taken.")
    await expect(stone(page, "f4")).to_have_count(0)

    match.link.change_outgoing = lambda message: message
    await match.play("f4")
    await expect(page).not_to_have_title(re.compile("Your turn"))


async def test_a_capture_can_be_cancelled_and_resigning_asks_first(visitors):
    page = await open_alone(visitors, "morris9", position=ABOUT_TO_MILL)
    await tap(page, "g4-g7")
    await button(page, "Cancel").click()
    await expect(stone(page, "g4")).to_be_visible()
    await tap(page, "a1-d1")
    await expect(prompt(page)).to_contain_text("Black")
    await tap(page, "b6-d6")
    await expect(moves(page)).to_have_text(["a1-d1", "b6-d6"])

    await button(page, "Resign").click()
    await button(page, "Cancel").click()
    await expect(prompt(page)).to_contain_text("White: Slide")
    await button(page, "Resign").click()
    await page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    await expect(prompt(page)).to_have_text("Black wins White resigned.")


async def test_settings_take_effect_and_are_remembered(visitors):
    page = await visitors.open(None, device="phone", color_scheme="dark", **LEAN)
    await page.add_init_script(LISTEN)
    await page.goto(f"/game/{await create_game(page, 'shax', 'self')}")
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    await tap(page, "d6")
    await eventually(lambda: page.evaluate("heard.notes > 0 && heard.buzzes > 0"))
    await expect(prompt(page)).to_contain_text("Black: Place")

    def paint():
        return page.locator(".board").evaluate("board => getComputedStyle(board).backgroundImage")

    await button(page, "Settings").click()
    await page.get_by_label("Light").check()
    paints = []
    for theme in "Sand", "Acacia", "Slate":
        await page.get_by_role("radio", name=theme).check()
        paints.append(await paint())
    assert len(set(paints)) == 3
    await page.get_by_label("Sound").uncheck()
    await page.get_by_label("Vibration").uncheck()

    await page.reload()
    await tap(page, "b4")
    await expect(prompt(page)).to_contain_text("White: Place")
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert await paint() == paints[-1]
    assert await page.evaluate("heard") == {"notes": 0, "buzzes": 0}


async def test_low_time_is_shown_sounded_and_said(visitors, clients, node):
    page = await visitors.open(None, device="phone", **LEAN)
    await page.add_init_script(LISTEN)
    await page.clock.install()
    match = await open_match(page, await clients.guest(node.url), time_control=BLITZ)
    await match.play("d6", "b4")
    await expect(page.locator(".clock.low")).to_have_count(0)
    notes = await page.evaluate("heard.notes")
    await match.skip_ahead("04:30")
    await expect(page.locator(".table-bottom .clock.low .icon")).to_be_visible()
    await expect(page.locator("#announcements")).to_contain_text("Time is low")
    assert await page.evaluate("heard.notes") > notes


async def test_an_invitation_has_a_qr_code_and_is_shared_or_copied(visitors):
    page = await visitors.open(None, device="phone", permissions=["clipboard-read"], **LEAN)
    await page.add_init_script("navigator.share = async (shared) => { window.shared = shared; }")
    await page.goto(f"/game/{await create_game(page, 'shax', 'friend')}")
    await expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    await button(page, "Share").click()
    assert await page.evaluate("shared.url") == page.url
    await button(page, "Copy").click()
    await expect(page.locator(".toast")).to_have_text("Copied")
    assert await page.evaluate("navigator.clipboard.readText()") == page.url
