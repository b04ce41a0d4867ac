"""A tap or a typed move does what was meant, or says why not."""

from playwright.async_api import expect

from tests.browser.table import (
    LEAN,
    button,
    centre,
    moves,
    open_alone,
    open_match,
    point,
    prompt,
    stone,
    tap,
)

# White makes a mill at g7. Black's b6, d6 and f6 are in a mill, and a1 is not.
PLACING_A_MILL = "WW./BBB/.../....../.../W../B.. w 5 5 - - 0"


async def double_tap(page, target):
    """Two touches, stamped a tenth of a second apart however busy the machine is."""
    debugger = await page.context.new_cdp_session(page)
    x, y = await centre(target)
    now_s = await page.evaluate("Date.now() / 1000")
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        fingers = [{"x": x, "y": y}] if kind == "touchStart" else []
        event = {"type": kind, "touchPoints": fingers, "timestamp": now_s + step * 0.05}
        await debugger.send("Input.dispatchTouchEvent", event)


async def type_move(page, text):
    await page.get_by_label("Type a move").fill(text)
    await page.keyboard.press("Enter")


async def test_a_double_tap_is_one_tap_and_a_stray_one_keeps_the_choice(visitors):
    page = await open_alone(visitors, "morris9", device="phone", position=PLACING_A_MILL)
    await double_tap(page, point(page, "g7"))
    await expect(prompt(page)).to_contain_text("A mill! Remove one")
    await tap(page, "d6")
    await expect(page.locator(".toast")).to_have_text("d6 is in a mill.")
    await expect(stone(page, "g7")).to_be_visible()

    await double_tap(page, point(page, "a1"))
    await expect(prompt(page)).to_contain_text("Black: Place")
    await tap(page, "d1")
    await expect(prompt(page)).to_contain_text("White: Place")
    await expect(moves(page)).to_have_text(["g7xa1", "d1"])

    await double_tap(page, button(page, "Undo"))
    await expect(prompt(page)).to_contain_text("Black: Place")
    await tap(page, "g1")
    await expect(moves(page)).to_have_text(["g7xa1", "g1"])


async def test_a_tap_gets_the_reason_that_a_typed_move_does_and_the_result_gets_the_focus(visitors):
    page = await open_alone(visitors, "morris3")
    await tap(page, "b2")
    await expect(page.locator(".toast")).to_have_text("The first piece may not go on b2.")
    for index, move in enumerate(["a3", "a2", "b3", "b2", "c3"]):
        await expect(prompt(page)).to_contain_text("Black:" if index % 2 else "White:")
        await type_move(page, move)
    await expect(page.locator(".outcome")).to_be_focused()


async def test_looking_back_is_given_as_the_reason_and_ends_with_the_game(visitors, clients, node):
    match = await open_match(await visitors.open(None, **LEAN), await clients.guest(node.url))
    page = match.page
    await match.play("d6", "b4")
    await button(page, "d6").click()
    await type_move(page, "f4")
    await expect(page.locator(".move-field p")).to_contain_text("You are looking back")
    await match.socket.send("resign", game=match.id)
    await expect(prompt(page)).to_have_text("You win Black resigned.")
    await expect(page.locator("[data-stone]")).to_have_count(2)
