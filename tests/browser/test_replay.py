import asyncio
import re

import pytest
from playwright.async_api import expect

from jare_engine import Position
from jare_engine.records import read_records
from tests.browser.study import (
    BLACK_BLUNDERS,
    assert_fits_every_screen,
    assert_usable_on_both_devices,
    caption,
    choose_from_menu,
    copied,
)
from tests.browser.table import (
    LEAN,
    button,
    centre,
    moves,
    position_after,
    post,
    resize,
    shows,
    stone,
    stop_time,
)
from tests.support.games import Match

TIMED_RECORD = """[White "<b>Ayaan</b>"] [Black "Idil"] [Event "Club night"] [TimeControl "300+0"]
1. d6 {[%clk 0:05:00]} a1 {[%clk 0:05:00]} 2. b6 {[%clk 0:04:40]} a4 {[%clk 0:04:51]} 0-1"""


@pytest.fixture
async def game(clients, node):
    match = await Match.of_guests(clients, node.url, variant="morris3", clock=(300, 3))
    await match.play(*BLACK_BLUNDERS)
    await match.white.expect("ended")
    return match.id


async def after(page, count):
    await shows(page, position_after("morris3", BLACK_BLUNDERS[:count]))


async def swipe(page, across_px):
    x, y = await centre(page.locator(".board"))
    touch = await page.context.new_cdp_session(page)
    for kind, at in [("touchStart", x), ("touchMove", x + across_px), ("touchEnd", None)]:
        points = [{"x": at, "y": y}] if at else []
        await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


async def test_a_game_is_stepped_through_and_any_move_has_a_link(visitors, game):
    page = await visitors.open(
        f"/replay/{game}", device="phone", permissions=["clipboard-read"], **LEAN
    )
    await expect(caption(page)).to_have_text("White wins White made the first mill.")
    await expect(moves(page)).to_have_text(BLACK_BLUNDERS)
    await button(page, "To the start").click()
    await expect(page.get_by_role("timer")).to_have_text(["5:00", "5:00"])
    await button(page, "Next move").click()
    await after(page, 1)
    await expect(page.locator("#announcements")).to_contain_text("White placed on a1.")
    for across_px, count in [(-90, 2), (90, 1)]:
        await swipe(page, across_px)
        await after(page, count)
    for key, count in [("End", 5), ("ArrowLeft", 4), ("Home", 0), ("ArrowRight", 1)]:
        await page.keyboard.press(key)
        await after(page, count)
    await page.get_by_role("slider").fill("4")
    await after(page, 4)
    await moves(page).nth(2).click()
    await expect(page).to_have_url(re.compile(rf"/replay/{game}\?move=3$"))

    await button(page, "Flip the board").click()
    await expect(page.locator(".table-top .player-bar")).to_have_attribute("data-side", "white")
    await choose_from_menu(page, "Copy a link to this move")
    await page.goto(await copied(page))
    await after(page, 3)
    async with page.expect_download() as saved:
        await choose_from_menu(page, "Download the record (PGN)")
    (record,) = read_records((await (await saved.value).path()).read_bytes())
    assert [str(move) for move in record.moves] == BLACK_BLUNDERS


async def test_a_position_is_shared_copied_and_saved_as_a_picture(visitors, game):
    page = await visitors.open(f"/replay/{game}?move=3", permissions=["clipboard-read"], **LEAN)
    await page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    await button(page, "Share").click()
    assert (await page.evaluate("shared"))["url"] == page.url
    await choose_from_menu(page, "Copy the position as text")
    assert await copied(page) == str(position_after("morris3", BLACK_BLUNDERS[:3]))
    async with page.expect_download() as saved:
        await choose_from_menu(page, "Download a picture of the board")
    picture = await page.request.get(f"/api/games/{game}/board.png?move=3")
    assert (await (await saved.value).path()).read_bytes() == await picture.body()

    await page.get_by_role("link", name="Analyse").click()
    await page.wait_for_selector(".analysis")
    await choose_from_menu(page, "Share this analysis")
    assert (await page.evaluate("shared"))["url"].endswith("moves=a1+b2+a2+b1+a3&at=3")


async def test_autoplay_keeps_the_pace_at_which_the_game_was_played(visitors, clients, node):
    importer = await clients.guest(node.url)
    (game,) = (await importer.http.post("/api/imports", content=TIMED_RECORD)).json()["games"]
    page = await visitors.open(None, **LEAN)
    await page.clock.install()
    await page.goto(f"/replay/{game['id']}?move=2")
    await expect(page.locator(".table-bottom")).to_contain_text("<b>Ayaan</b>Imported")
    await stop_time(page)
    white_clock = page.get_by_role("timer", name="White's clock")
    await button(page, "Play the moves").click()
    await page.clock.run_for(1500)
    await expect(caption(page)).to_contain_text("2. b6 · 20 seconds")
    await expect(page.get_by_role("timer")).to_have_text(["5:00", "4:40"])

    await button(page, "Previous move").click()
    await button(page, "More").click()
    await page.get_by_role("radio", name="As played").check()
    await button(page, "Close").click()
    await button(page, "Play the moves").click()
    await page.clock.run_for(14_500)
    await expect(white_clock).to_have_text("4:45")
    await expect(stone(page, "b6")).to_have_count(0)
    await page.clock.run_for(6000)
    await expect(stone(page, "b6")).to_have_count(1)
    await page.clock.run_for(10_000)
    await expect(caption(page)).to_contain_text("Black wins")
    await expect(button(page, "Play the moves")).to_be_visible()


async def test_a_game_in_progress_is_followed_and_has_no_review_until_it_ends(
    visitors, clients, node
):
    match = await Match.of_guests(clients, node.url, variant="morris3")
    await match.play(*BLACK_BLUNDERS[:2])
    page = await visitors.open(f"/replay/{match.id}", device="phone", **LEAN)
    await expect(page.get_by_role("link", name="Go to the game")).to_be_visible()
    await expect(button(page, "Review")).to_have_count(0)
    await expect(page.get_by_role("link", name="Analyse")).to_have_count(0)
    await match.play(*BLACK_BLUNDERS[2:])
    await after(page, 5)
    await expect(button(page, "Review")).to_be_visible()

    visitors.allow_errors("404")
    await page.goto("/replay/nothing")
    await expect(page.get_by_role("heading", name="No such game")).to_be_visible()


async def test_one_tap_reviews_a_game_and_its_blunder_is_tried_again(visitors, game, axe):
    page = await visitors.open(f"/replay/{game}", device="phone", **LEAN)
    held = asyncio.Queue()

    async def hold_the_start(route):
        await (held.put(route) if route.request.method == "POST" else route.continue_())

    await page.route("**/review", hold_the_start)
    await button(page, "Review").click()
    await expect(page.get_by_role("progressbar", name="Reviewing the game…")).to_be_visible()
    await (await held.get()).continue_()

    await expect(caption(page)).to_contain_text("Black's b1 allows a mill at a3. a3 was better.")
    await expect(page.locator(".board .arrow")).to_have_attribute("data-move", "a3")
    await expect(page.locator(".board .mark")).to_have_text("??")
    await expect(moves(page).nth(3)).to_have_accessible_name("b1 Blunder")
    report = (await (await page.request.get(f"/api/games/{game}/review")).json())["report"]
    shown = await page.locator(".review-accuracy").all_text_contents()
    accuracies = [report["white_accuracy"], report["black_accuracy"]]
    assert [int(text.rstrip("%")) for text in shown] == pytest.approx(accuracies, abs=0.5)
    await assert_usable_on_both_devices(page, axe)

    graph = page.locator(".review-graph")
    box = await graph.bounding_box()
    await page.mouse.click(box["x"] + box["width"] * 2 / 5, box["y"] + box["height"] / 2)
    await after(page, 2)
    await resize(page, 360, 640)
    await page.evaluate("scrollTo(0, document.body.scrollHeight)")
    await page.get_by_role("button", name="Turning point").click()
    await expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    await button(page, "Previous move").click()
    await expect(button(page, "Try again as White")).to_be_visible()
    await button(page, "Next move").click()
    await button(page, "Try again as Black").click()
    await page.wait_for_url("**/game/*")
    retry = await (await page.request.get(f"/api/games/{page.url.split('/')[-1]}")).json()
    assert retry["position"] == str(position_after("morris3", BLACK_BLUNDERS[:3]))
    assert (retry["white"]["kind"], retry["rated"]) == ("computer", False)


async def test_the_review_speaks_somali_and_fits_every_screen(visitors, game):
    page = await visitors.open(f"/replay/{game}?review=1", locale="so", **LEAN)
    await expect(caption(page)).to_contain_text("waxay jare ka furtay godka a3")
    await assert_fits_every_screen(page)
    # On the last screen, a desktop's, the review leaves the moves most of their column.
    await expect(page.locator(".review-panel")).to_be_in_viewport(ratio=1)
    assert (await page.locator(".move-list").bounding_box())["height"] >= 200
    # A stored review is there without asking, and without a session.
    await page.context.clear_cookies()
    await page.goto(f"/replay/{game}?move=0")
    await shows(page, Position.start("morris3"))
    await expect(page.locator(".review-graph")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "so"])
async def test_the_longest_turning_point_fits_every_screen(visitors, game, locale):
    page = await visitors.open(f"/replay/{game}?review=1", locale=locale, **LEAN)
    await expect(page.locator(".review-graph")).to_be_visible()
    review = await (await page.request.get(f"/api/games/{game}/review")).json()
    review["report"]["turning_point"] |= {"cause": "leads_to_first_jare", "move": 4}
    review["report"]["moves"][3] |= {"move": "b2-d2xg4", "better": "b4-b6xd7"}
    await page.route("**/review", lambda route: route.fulfill(json=review))
    await page.goto(f"/replay/{game}?move=4")
    await expect(caption(page)).to_contain_text("b2-d2xg4")
    await assert_fits_every_screen(page)


async def test_a_review_is_refused_during_a_game_against_a_person(visitors, clients, node, game):
    visitors.allow_errors("status of 4.*/review")
    page = await visitors.open(None, **LEAN)
    await post(page, "/api/guests")
    other = await post(page, "/api/games", variant="shax", opponent="friend")
    await (await clients.guest(node.url)).join(other["id"])
    await page.goto(f"/replay/{game}?review=1")
    await expect(page.locator(".toast")).to_have_text("Finish your game against a person first.")
    await expect(button(page, "Review")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en", "a1 turns a win into a draw. d6 would have kept the win."),
        ("so", "guul ayay barbaro"),
    ],
)
async def test_a_review_of_shax_names_the_move_that_changed_the_result_without_polling(
    visitors, clients, node, locale, words
):
    player = await clients.guest(node.url)
    imported = await player.call("POST", "/api/imports?variant=shax", content="a7 f6 a1")
    page, asked = await visitors.open(None, locale=locale, **LEAN), []
    page.on("request", lambda sent: sent.url.endswith("/review") and asked.append(sent.method))
    await page.goto(f"/replay/{imported['games'][0]['id']}?review=1")
    await expect(caption(page)).to_contain_text(words)
    assert asked == ["POST", "GET"]
    await expect(page.locator(".board .arrow")).to_have_attribute("data-move", "d6")
    await assert_fits_every_screen(page)
