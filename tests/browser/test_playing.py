"""Whole games, from the invitation to the replay."""

import re

from playwright.async_api import expect

from jare_engine import Position
from tests.browser.table import (
    BLITZ,
    LEAN,
    button,
    centre,
    create_game,
    moves,
    on_both_devices,
    open_alone,
    open_match,
    point,
    position_after,
    prompt,
    shows,
    stone,
    tap,
)

SHAX_GAME = """
    d5 d2 b6 e4 a4 d7 c5 g1 c3 d3 g7 e3 c4 f4 d6 f6 d1 g4 a7 a1 b2 b4 f2 e5 xb4 xc4
    a4-b4xg1 g4-g1 b4-c4xd3 d2-d3 c4-b4xe4 e5-e4 b4-c4xd3 e3-d3 c4-b4xa1 e4-e3 d1-d2xf4 e3-e4
    b4-c4xd3 e4-f4 c4-b4xd7 f4-g4 a7-d7xg4
"""


async def test_two_friends_finish_a_game_of_shax_while_a_third_watches(visitors):
    white = await visitors.open(None, device="phone", **LEAN)
    game = await create_game(white, "shax", "friend", time_control=BLITZ)
    await white.goto(f"/game/{game}")
    link = await white.get_by_label("Invitation link", exact=True).input_value()

    # Opening the link takes no seat: the watcher was here first.
    watcher = await visitors.open(link, device="phone", **LEAN)
    await expect(button(watcher, "Join the game")).to_be_visible()
    black = await visitors.open(link, device="phone", **LEAN)
    await button(black, "Join the game").click()
    await expect(watcher.get_by_text("You are watching")).to_be_visible()
    await expect(button(watcher, "Abort")).to_have_count(0)
    await watcher.goto("about:blank")

    phases = {0: "Phase 1 · Placement", 24: "Opening removals", 26: "Phase 2 · Movement"}
    position = Position.start("shax")
    for index, move in enumerate(SHAX_GAME.split()):
        page = white if position.turn == "white" else black
        await shows(page, position)
        if index in phases:
            await expect(page.locator(".phase")).to_have_text(phases[index])
        if index == 26:
            await expect(page.locator(".first-jare")).to_have_text("First jare: White")
        await tap(page, move)
        position = position.play(move)

    await watcher.goto(link)
    for page, result in (white, "You win"), (black, "You lose"), (watcher, "White wins"):
        await expect(prompt(page)).to_have_text(f"{result} Black has only two pieces left.")
        await expect(moves(page)).to_have_text(SHAX_GAME.split())
    await expect(white.locator("[data-side=white] .hand")).to_have_text("10 captured")


async def test_one_player_finishes_morris_against_the_computer_and_replays_it(visitors):
    # A lower level overlooks moves at random, and can drag the game out or even draw it.
    page = await open_alone(visitors, "morris9", "computer", device="phone", level=7)
    game = page.url.rsplit("/", 1)[1]
    while True:
        state = await (await page.request.get(f"/api/games/{game}")).json()
        if state["status"] == "ended":
            break
        await shows(page, state["position"])
        await tap(page, state["legal"][len(state["legal"]) // 2])
        await page.wait_for_function(
            "() => document.querySelector('.prompt:is(.active, .outcome)')"
        )

    await expect(prompt(page)).to_contain_text("You lose")
    await page.get_by_role("link", name="Replay").click()
    await expect(page).to_have_url(re.compile(f"/replay/{game}"))
    await page.goto(f"/replay/{game}?move=0")
    for count in range(len(state["moves"]) + 1):
        await shows(page, position_after("morris9", state["moves"][:count]))
        await page.keyboard.press("ArrowRight")


async def test_a_game_resumes_after_a_reload_in_a_second_tab_and_after_a_drop(
    visitors, clients, node
):
    match = await open_match(await visitors.open(None, **LEAN), await clients.guest(node.url))
    page = match.page
    await match.play("d6", "b4")
    await page.reload()
    await match.play("f4", "d2")

    tab = await page.context.new_page()
    await tab.goto(page.url)
    await tap(tab, "a7")
    await expect(stone(page, "a7")).to_be_visible()

    match.link.dead = True
    await match.reply("g1")
    match.link.dead = False
    await match.link.cut()
    for each in page, tab:
        await expect(moves(each)).to_have_text(["d6", "b4", "f4", "d2", "a7", "g1"])


@on_both_devices
async def test_stones_are_dragged_and_the_board_shows_what_can_be_done(visitors, device):
    start = "WW./B../..B/.....W/.B./..B/W.. w 0 0 - - 40"
    page = await open_alone(visitors, "morris9", device=device, position=start)
    await expect(page.locator(".quiet-count")).to_have_text("No capture: 40/50")
    debugger = await page.context.new_cdp_session(page)

    async def drag(source, target):
        path = [await centre(point(page, name)) for name in (source, target)]
        if device == "desktop":
            await page.mouse.move(*path[0])
            await page.mouse.down()
            await page.mouse.move(*path[1], steps=3)
            await expect(page.locator(".stone.carried")).to_have_count(1)
            await page.mouse.up()
            return
        for kind, spots in ("Start", path[:1]), ("Move", path[1:]), ("End", []):
            fingers = [{"x": x, "y": y} for x, y in spots]
            event = {"type": f"touch{kind}", "touchPoints": fingers}
            await debugger.send("Input.dispatchTouchEvent", event)

    # Dropped where it cannot go, a stone returns, and stays picked up.
    await drag("g4", "d5")
    await expect(stone(page, "g4")).to_have_class(re.compile("selected"))
    await expect(page.locator(".destination")).to_have_count(3)

    await drag("g4", "g7")
    await expect(page.locator(".stone.in-mill.new-mill")).to_have_count(3)
    await expect(page.locator(".stone.removable")).to_have_count(4)
    await tap(page, "b6")
    await shows(page, Position.parse("morris9", start).play("g4-g7xb6"))
    await expect(stone(page, "g7")).to_have_class(re.compile(r"\blast\b"))
    await expect(page.locator(".phase")).to_have_text("Phase 3 · Flying")


async def test_a_freeing_move_is_explained_and_listed_under_its_mover(visitors):
    page = await open_alone(
        visitors, "shax", position="WB./WBW/BWB/WBWWWB/BWW/.BB/BWB b 0 0 f - 12"
    )
    await expect(prompt(page)).to_contain_text("Black: Open a way for White, who is blocked.")
    await tap(page, "b4-b2")
    await expect(page.locator(".move-list li").first.locator(".move")).to_have_text(["", "b4-b2"])
    await expect(prompt(page)).to_contain_text("White: Slide")


async def test_earlier_moves_can_be_looked_at_until_the_next_one_comes(visitors, clients, node):
    match = await open_match(await visitors.open(None, **LEAN), await clients.guest(node.url))
    await match.play("d6", "b4", "f4")
    await button(match.page, "d6").click()
    await expect(match.page.locator("[data-stone]")).to_have_count(1)
    await match.reply("d2")
    await expect(match.page.locator("[data-stone]")).to_have_count(4)


async def test_a_link_to_no_game_says_so(visitors):
    visitors.allow_errors("404")
    page = await visitors.open("/game/nothing", **LEAN)
    await expect(page.get_by_role("heading", name="No such game")).to_be_visible()
