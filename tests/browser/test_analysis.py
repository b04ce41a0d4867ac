import re

from playwright.async_api import expect

from jare_engine import Position
from tests.browser.study import (
    assert_fits_every_screen,
    assert_usable_on_both_devices,
    caption,
    choose_from_menu,
)
from tests.browser.table import (
    LEAN,
    button,
    moves,
    point,
    position_after,
    post,
    shows,
    tap,
)


async def ready(page):
    await page.wait_for_selector(".analysis .board")


async def play(page, *played):
    for move in played:
        await ready(page)
        await tap(page, move)


async def game_on_show(page):
    await page.wait_for_url("**/game/*")
    return await (await page.request.get(f"/api/games/{page.url.split('/')[-1]}")).json()


async def test_lines_are_tried_with_the_engine_and_kept_in_the_address(visitors, axe):
    page = await visitors.open("/analysis?variant=morris9&moves=d6+a1", device="phone", **LEAN)
    await play(page, "b6", "a4", "f6xa4")
    for _ in range(2):
        await button(page, "Previous move").click()
    await play(page, "f6")
    await expect(moves(page)).to_have_text(["1. d6", "a1", "2. b6", "a4", "2… f6", "3. f6xa4"])
    await expect(page).to_have_url(re.compile(re.escape("moves=d6+a1+b6+a4+(f6)+f6xa4&at=5")))

    await page.reload()
    position = position_after("morris9", ["d6", "a1", "b6", "f6"])
    await shows(page, position)
    best = page.locator(".engine-line b")
    await expect(best).to_have_count(3)
    await expect(page.locator(".board .arrow")).to_have_count(3)
    await assert_usable_on_both_devices(page, axe)
    advised = await best.first.text_content()
    await best.first.click()
    await shows(page, position.play(advised))

    await choose_from_menu(page, "Make this the main line")
    await expect(page.locator(".move-branch")).to_have_text("2… a43. f6xa4")
    await page.locator(".move-branch button").first.click()
    await choose_from_menu(page, "Delete from this move on")
    await expect(moves(page)).to_have_text(["1. d6", "a1", "2. b6", "f6", f"3. {advised}"])


async def test_lines_outlast_set_up_the_menu_and_a_new_analysis(visitors, axe):
    page = await visitors.open("/analysis?variant=morris9", **LEAN)
    await play(page, "d6", "a1")
    explored = ["1. d6", "a1"]
    await button(page, "Set up").click()
    await point(page, "g7").click()
    await page.get_by_role("link", name="Cancel").click()
    await expect(moves(page)).to_have_text(explored)
    for name in ("Analysis", "Learn", "Analysis"):
        await page.get_by_role("banner").get_by_role("link", name=name).click()
    await expect(moves(page)).to_have_text(explored)

    await choose_from_menu(page, "Start from an empty board")
    await expect(moves(page)).to_have_count(0)
    await page.goto("/analysis")
    await choose_from_menu(page, "Earlier analyses")
    await axe(page)
    await page.get_by_role("link", name="Nine Men's Morris 2 moves").click()
    await expect(moves(page)).to_have_text(explored)


async def test_a_tree_too_long_for_a_query_is_whole_after_a_reload(visitors):
    shuffle = "a1-a4+g7-g4+a4-a1+g4-g7+" * 175
    start = "B.B/.B./.B./....../.W./.W./W.W+w+0+0+-+-+0"
    address = f"/analysis#variant=morris9&position={start}&limits=off&moves={shuffle}&at=0"
    page = await visitors.open(address, **LEAN)
    await play(page, "g1-g4")
    await expect(page).to_have_url(re.compile(re.escape("(g1-g4)")))
    await page.reload()
    await expect(moves(page)).to_have_count(701)
    await expect(page.locator(".move-tree [aria-current=true]")).to_have_text("1. g1-g4")


async def test_the_phase_of_a_set_up_position_is_chosen_in_plain_sight(visitors):
    page = await visitors.open("/analysis?variant=morris9&setup=1", device="phone", **LEAN)
    for side, points in {"White": "a1 d2 g4 c5", "Black": "a7 d6 e4 g1"}.items():
        await page.get_by_role("group", name="A tap on the board puts").get_by_label(side).check()
        for name in points.split():
            await point(page, name).tap()
    await expect(page.locator(".hand")).to_have_text(["5 in hand"] * 2)
    await expect(page.get_by_role("group", name="Phase")).to_be_in_viewport(ratio=1)
    await page.get_by_label("Moving").check()
    await expect(page.locator(".hand")).to_have_text(["5 captured"] * 2)
    await assert_fits_every_screen(page)
    await button(page, "Analyse").click()
    await expect(caption(page)).to_contain_text("White: Slide a piece")


async def test_moves_and_steps_ask_the_server_only_for_evaluations(visitors):
    page = await visitors.open("/analysis?variant=morris9&moves=d6+a1", device="phone", **LEAN)
    await expect(page.locator(".engine-line")).to_have_count(3)
    asked = set()
    page.on("request", lambda request: asked.add(request.url.partition("/api/")[2]))
    # The second tap on b6 is no move, and f6 waits for its capture.
    for name in ("b6", "b6", "a4", "f6"):
        await point(page, name).tap()
    await expect(page.locator(".stone.removable")).to_have_count(2)
    await point(page, "a4").tap()
    await expect(moves(page)).to_have_text(["1. d6", "a1", "2. b6", "a4", "3. f6xa4"])
    await moves(page).first.click()
    await shows(page, position_after("morris9", ["d6"]))
    await expect(page.locator(".engine-line")).to_have_count(3)
    assert asked - {""} == {"analysis"}


async def test_a_game_is_analysed_to_its_end_by_keyboard(visitors):
    page = await visitors.open("/analysis?variant=morris3&moves=a1+b2+a2", **LEAN)
    for move in ["b1", "a3"]:
        await ready(page)
        await page.get_by_label("Type a move").fill(move)
        await page.keyboard.press("Enter")
        await expect(moves(page).last).to_contain_text(move)
    await expect(caption(page)).to_have_text("White wins White made the first mill.")
    await page.get_by_label("Type a move").blur()
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator(".engine-line").first).to_contain_text("White wins in 1 move")
    await page.keyboard.press("Home")
    await shows(page, Position.start("morris3"))
    await assert_fits_every_screen(page)


async def test_a_position_is_set_up_and_played(visitors, axe):
    visitors.allow_errors("status of 4.*/api/positions")
    page = await visitors.open("/analysis?variant=morris3&setup=1", device="phone", **LEAN)
    text = page.get_by_label("Position as text")
    await text.fill("WWW/W../BB. w 0 0 - - 0")
    await expect(caption(page)).to_have_text("One side has more pieces than this game allows.")
    await expect(button(page, "Analyse")).to_be_disabled()
    await assert_usable_on_both_devices(page, axe)

    await button(page, "Clear the board").click()
    await point(page, "a1").click()
    await page.get_by_role("group", name="A tap on the board puts").get_by_label("Black").check()
    await point(page, "b2").click()
    await expect(text).to_have_value(".../.B./W.. w 2 2 - - 0")
    await button(page, "Analyse").click()
    await ready(page)
    for source in ("computer", "friend"):
        await button(page, "Play from here").click()
        await page.get_by_role("radio", name=source).check()
        await button(page, "Start the game").click()
        game = await game_on_show(page)
        assert (game["source"], game["rated"]) == (source, False)
        assert game["start_position"] == ".../.B./W.. w 2 2 - - 0"
        await page.go_back()


async def test_the_engine_is_refused_until_a_game_against_a_person_ends(visitors, clients, node):
    visitors.allow_errors("status of 4.*/api/analysis")
    page = await visitors.open(None, device="phone", **LEAN)
    await post(page, "/api/guests")
    game = await post(page, "/api/games", variant="shax", opponent="friend")
    friend = await clients.guest(node.url)
    await friend.join(game["id"])
    await page.goto("/analysis")
    await expect(page.get_by_role("alert")).to_contain_text("your game against a person is over")
    await play(page, "d6")
    await shows(page, position_after("shax", ["d6"]))

    socket = await friend.socket()
    await socket.watch(game["id"])
    await socket.send("abort", game=game["id"])
    await socket.expect("ended")
    await button(page, "Try again").click()
    await expect(page.locator(".engine-line")).to_have_count(3)


async def test_a_damaged_address_says_what_is_wrong(visitors):
    visitors.allow_errors("status of 4.*/api/positions")
    page = await visitors.open("/analysis?variant=morris9&moves=d6+d6", **LEAN)
    await expect(caption(page)).to_have_text("d6 is taken.")
    await page.goto("/analysis?position=...+w+99999999999+1+-+-+0")
    await expect(caption(page)).to_have_text("That is not the text of a position.")
    await page.goto("/analysis?moves=d6+(a1")
    await expect(page.get_by_role("heading")).to_contain_text("does not hold a possible game")


async def test_the_explorer_marks_each_point_and_hands_its_line_to_the_analysis_board(
    visitors, axe
):
    page = await visitors.open("/learn/solution", device="phone", **LEAN)
    await page.get_by_role("link", name="Opening explorer").click()
    await expect(page.locator(".explorer .board .result-sign.win")).to_have_count(24)
    await tap(page, "a7")
    await expect(page.locator(".board .result-sign.loss")).to_have_count(23)
    await tap(page, "f6")
    await expect(page.locator(".explorer-counts")).to_contain_text("wins: 1 draws: 10 loses: 11")
    await expect(point(page, "d6")).to_have_accessible_name("d6, empty, wins")
    await assert_usable_on_both_devices(page, axe)
    await assert_fits_every_screen(page)

    await page.get_by_role("link", name="Analyse").click()
    await expect(page.locator(".engine-line").first).to_contain_text("d6 wins")
    await expect(page.locator("[data-result]:has(.win)")).to_have_attribute("data-result", "d6")
    await expect(page.locator(".analysis-verdict")).to_contain_text("White wins.")
    await assert_fits_every_screen(page)

    await page.goto("/explorer?moves=a7+a7")
    await expect(page.get_by_role("heading", name="does not hold a possible game")).to_be_visible()
