"""Play without a mouse, without sight, without motion, and in Somali."""

import pytest
from playwright.async_api import expect

from tests.browser.table import (
    BLITZ,
    LEAN,
    assert_readable,
    button,
    create_game,
    moves,
    on_both_devices,
    open_alone,
    open_match,
    point,
    prompt,
    small_targets,
    stone,
    tap,
)


def announcements(page):
    return page.locator("#announcements")


async def test_a_whole_game_is_played_with_the_arrow_keys(visitors):
    page = await open_alone(visitors, "morris3")
    await button(page, "Settings").focus()
    await page.keyboard.press("Tab")
    await expect(point(page, "a3")).to_be_focused()
    for index, arrows in enumerate(["", "Down", "Up Right", "Down", "Up Right"]):
        await expect(prompt(page)).to_contain_text("Black:" if index % 2 else "White:")
        for key in [*(f"Arrow{arrow}" for arrow in arrows.split()), "Enter"]:
            await page.keyboard.press(key)
    await expect(prompt(page)).to_have_text("White wins White made the first mill.")
    await expect(announcements(page)).to_contain_text("White wins")


@on_both_devices
async def test_moves_are_typed_and_each_move_and_prompt_is_announced(visitors, device):
    page = await open_alone(
        visitors, "morris9", device=device, position="WW./B../..B/.....W/.B./..B/W.. w 0 0 - - 0"
    )
    field = page.get_by_label("Type a move")
    for typed, said in [
        ("?", "White: a7, d7, g4, a1. Black: b6, e5, d3, f2."),
        ("hello", "You can play"),
        ("a7-d7", "d7 is taken."),
        ("G4 g7", "A mill! Remove one"),
        ("b6", "White moved g4 to g7. That makes a mill. It takes b6."),
    ]:
        await field.fill(typed)
        await field.press("Enter")
        await expect(announcements(page)).to_contain_text(said)
    await expect(announcements(page)).to_contain_text("Black: You have three pieces")
    await expect(moves(page)).to_have_text(["g4-g7xb6"])
    await expect(point(page, "g7")).to_have_accessible_name("g7, white piece, in a mill")
    await expect(point(page, "e5")).to_have_accessible_name("e5, black piece, can move")


@pytest.mark.parametrize(("device", "scheme"), [("phone", "dark"), ("desktop", "light")])
async def test_the_game_page_and_its_sheets_pass_axe(visitors, clients, node, axe, device, scheme):
    page = await visitors.open(None, device=device, color_scheme=scheme, **LEAN)

    async def check():
        await axe(page)
        if device == "phone":
            await assert_readable(page, "light")
            assert await small_targets(page) == []

    await page.goto(f"/game/{await create_game(page, 'shax', 'friend')}")
    await page.get_by_role("img", name="QR code").wait_for()
    await check()

    match = await open_match(page, await clients.guest(node.url), "shax", time_control=BLITZ)
    await match.play("a7", "b6", "d7", "d6", "g7", "b4")
    await match.socket.send("offer", game=match.id, kind="draw")
    await match.socket.send("say", game=match.id, phrase="hello")
    await page.wait_for_selector(".table:has(.question) :is(.unread, .chat-line)")
    await check()

    # On a desktop the chat is on show already, and the sheets differ only in where they stand.
    for name in ["Settings", "Rules", "More", "Chat"] if device == "phone" else ["More"]:
        await page.get_by_role("button", name=name).click()
        await expect(page.locator(".loading")).to_have_count(0)
        await check()
        await page.keyboard.press("Escape")
    await match.socket.send("resign", game=match.id)
    await page.wait_for_selector(".outcome")
    await check()


async def test_no_stone_moves_for_those_who_ask_for_reduced_motion(visitors):
    page = await open_alone(visitors, "shax")
    await page.emulate_media(reduced_motion="no-preference")
    await tap(page, "d6")
    await expect(stone(page, "d6")).to_have_css("transition-duration", "0.2s")
    await page.emulate_media(reduced_motion="reduce")
    await expect(stone(page, "d6")).to_have_css("transition-duration", "0s")
    await expect(stone(page, "d6").locator(".pebble")).to_have_css("animation-name", "none")


@on_both_devices
async def test_somali_is_chosen_from_the_browser_and_can_be_switched(visitors, device):
    page = await visitors.open(None, device=device, locale="so-SO", **LEAN)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(f"/game/{await create_game(page, 'morris3', 'self')}")
    await expect(page.locator(".phase")).to_have_text("Wejiga 1 · Dhigis")
    await expect(page.locator("html")).to_have_attribute("lang", "so")
    assert not [url for url in fetched if "/assets/en-" in url]

    await page.get_by_label("Qor tallaabo").fill("b2")
    await page.keyboard.press("Enter")
    await expect(page.locator(".toast")).to_have_text("Dhagaxa ugu horreeya lama dhigi karo b2.")

    await button(page, "Dejinta").click()
    await page.get_by_role("radio", name="English").check()
    await expect(page.get_by_text("The Somali was written by a language model")).to_be_visible()
    await page.reload()
    await expect(page.locator(".phase")).to_have_text("Phase 1 · Placement")
