"""Solving puzzles: the daily one, a miss, and a pack with the server stopped."""

import asyncio

from playwright.async_api import expect

from jare_engine.ai.puzzles.files import read_puzzles
from tests.browser.table import LEAN, button, shows, tap_points
from tests.support.waiting import eventually

SHAX = read_puzzles("shax")


def coach(page):
    return page.locator(".lesson-coach")


async def on_show(page):
    await page.wait_for_selector(".puzzle-head")
    text = await page.locator(".table-board .board").get_attribute("data-position")
    return next(puzzle for puzzle in SHAX if str(puzzle.position) == text)


async def solve(page, puzzle):
    position = puzzle.position
    for move in puzzle.solution:
        if position.turn == puzzle.position.turn:
            await shows(page, position)
            await tap_points(page, move)
        position = position.play(move)
    await expect(button(page, "Next puzzle")).to_be_visible()


async def progress(page):
    response = await page.request.get("/api/me/puzzles")
    return await response.json() if response.ok else {}


async def test_a_visitor_solves_the_daily_puzzle_shares_it_and_goes_on(visitors):
    page = await visitors.open("/", device="phone", **LEAN)
    await page.evaluate("void (navigator.share = async ({ url }) => { window.shared = url; })")
    await page.get_by_role("link", name="Today's puzzle").click()
    puzzle = await on_show(page)
    await solve(page, puzzle)
    await expect(coach(page)).to_contain_text("Solved!")
    await expect(page.locator(".puzzle-rating")).to_contain_text("1 of 1 solved")
    await page.locator(".move-list button").first.click()
    await shows(page, puzzle.position.play(puzzle.solution[0]))

    await button(page, "Share").click()
    assert (await page.evaluate("shared")).endswith(f"/puzzles/{puzzle.id}")
    await button(page, "Next puzzle").click()
    await expect(button(page, "Solution")).to_be_visible()
    assert await on_show(page) != puzzle


async def test_a_miss_is_answered_on_the_board_and_counts_though_a_second_try_works(visitors, axe):
    puzzle, wrong, reply = next(
        (puzzle, wrong, reply)
        for puzzle in SHAX
        for wrong, reply in puzzle.refutations[0].items()
        if puzzle.theme == "sliding_trap" and puzzle.goal == "capture" and "x" in reply
    )
    page = await visitors.open(f"/puzzles/{puzzle.id}", device="phone", **LEAN)
    await shows(page, puzzle.position)
    await tap_points(page, wrong)
    await shows(page, puzzle.position.play(wrong).play(reply))
    await expect(coach(page)).to_contain_text(f"{reply[-2:]}. You had to allow no capture.")
    await axe(page)

    await button(page, "Try again").click()
    await solve(page, puzzle)
    await expect(coach(page)).to_contain_text(f"You found it. Only {puzzle.solution[0]} worked.")
    await expect(page.locator(".puzzle-rating")).to_contain_text("0 of 1 solved")


async def test_a_pack_is_played_with_the_server_stopped_and_its_results_count_once(
    visitors, start_node
):
    visitors.allow_errors("WebSocket connection", "net::ERR_")
    node = await asyncio.to_thread(start_node)
    page = await visitors.open("/puzzles", device="phone", url=node.url, reduced_motion="reduce")
    first = await on_show(page)
    await eventually(
        lambda: page.evaluate("navigator.serviceWorker.controller !== null"), timeout_s=60
    )
    node.kill()

    await page.reload()
    assert await on_show(page) == first
    await solve(page, first)
    await button(page, "Next puzzle").click()
    await button(page, "Solution").press("Enter")
    await expect(coach(page)).to_contain_text("That is the solution.")
    await expect(page.locator(".puzzle-rating")).to_contain_text("2 results will count")

    # The start screen sends them too, and here both of two tabs do.
    await page.goto("/")
    other = await page.context.new_page()
    await other.goto("/")
    await asyncio.to_thread(node.restart)
    await eventually(lambda: page.evaluate("localStorage['jare.puzzles.unsent'] === '[]'"))
    counted = await progress(page)
    assert (counted["tried"], counted["solved"]) == (2, 1)
