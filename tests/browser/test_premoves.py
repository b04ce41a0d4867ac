"""Moves chosen before the server has said whose turn it is."""

from playwright.async_api import expect

from tests.browser.table import (
    AIM,
    LEAN,
    Link,
    create_game,
    moves,
    open_match,
    point,
    position_after,
    prompt,
    shows,
    tap,
)


async def touch(page, name):
    await page.touchscreen.tap(*await page.evaluate(AIM, name))
    await page.evaluate("clicked")


async def premove(page, name):
    await expect(point(page, name)).to_contain_class("open")
    await touch(page, name)
    await expect(prompt(page)).to_contain_text(f"Your next move: {name}")
    await expect(page.locator(f".arrow[data-move={name}]")).to_be_visible()


async def test_a_premove_is_played_cancelled_or_dropped(visitors, clients, node):
    page = await visitors.open(None, device="phone", **LEAN)
    match = await open_match(page, await clients.guest(node.url))
    await match.play("d6")
    await premove(page, "g1")
    await touch(page, "c3")
    await expect(page.locator(".arrow")).to_have_count(0)
    await premove(page, "b6")
    await match.reply("a1")
    await match.socket.expect("moved", move="b6")

    await premove(page, "a4")
    await match.reply("a4")
    await expect(page.get_by_text("a4 cannot be played now.").first).to_be_visible()
    await match.play("g1")

    await premove(page, "f6")
    await match.reply("d2")
    await expect(page.get_by_text("f6 takes a piece").first).to_be_visible()
    await expect(page.locator(".prompt.active")).to_be_visible()
    assert (await match.friend.game(match.id))["moves"] == ["d6", "a1", "b6", "a4", "g1", "d2"]


async def test_on_one_device_the_next_move_is_chosen_before_the_last_is_answered(visitors):
    page = await visitors.open(None, device="phone", **LEAN)
    link = await Link().attach(page)
    await page.goto(f"/game/{await create_game(page, 'morris9', 'self')}")
    for move in "d6", "a1", "b6":
        await tap(page, move)
    await expect(page.locator(".prompt.active")).to_contain_text("Black")
    link.dead = True
    await tap(page, "a4")
    await expect(point(page, "f6")).to_contain_class("open")
    await touch(page, "f6")
    await expect(page.locator(".stone.removable")).to_have_count(2)
    await touch(page, "a1")
    link.dead = False
    await link.cut()
    await shows(page, position_after("morris9", ["d6", "a1", "b6", "a4", "f6xa1"]))
    await expect(moves(page)).to_have_count(5)
