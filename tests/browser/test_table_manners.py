"""What passes between the players: offers, claims, chat and rematches."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.table import (
    BLITZ,
    LEAN,
    Match,
    button,
    moves,
    open_alone,
    open_match,
    post,
    prompt,
    resize,
    tap,
)
from tests.support.games import with_timings


@pytest.fixture
async def match(visitors, clients, node):
    page = await visitors.open(None, device="phone", **LEAN)
    return await open_match(page, await clients.guest(node.url), time_control=BLITZ)


async def test_a_takeback_and_a_draw_need_the_other_players_consent(match):
    page, socket = match.page, match.socket
    await match.play("d6", "b4")
    await button(page, "Undo").click()
    offer = await socket.expect("offered", kind="takeback")
    await socket.send("decline", game=match.id, seq=offer["seq"])
    await expect(page.locator(".toast")).to_have_text("Your takeback was declined.")

    await socket.send("offer", game=match.id, kind="takeback")
    await expect(page.locator(".question")).to_contain_text("Black asks to take back a move.")
    await expect(button(page, "Accept")).to_be_in_viewport(ratio=1)
    await button(page, "Accept").click()
    await expect(moves(page)).to_have_text(["d6"])

    await match.reply("f4")
    await button(page, "Draw").click()
    await button(page, "Offer a draw").click()
    offer = await socket.expect("offered", kind="draw")
    await socket.send("accept", game=match.id, seq=offer["seq"])
    await expect(prompt(page)).to_have_text("Draw The players agreed to a draw.")


async def test_a_player_is_told_when_their_offer_is_answered_with_a_move(match):
    page = match.page
    await match.play("d6", "b4", "f4")
    await button(page, "Draw").click()
    await button(page, "Offer a draw").click()
    await expect(page.locator(".question")).to_contain_text("You offered a draw.")
    await match.reply("d2")
    await expect(page.locator(".toast")).to_have_text("Your opponent declined the draw by moving.")


async def test_the_first_move_has_a_countdown_and_the_game_can_be_aborted(visitors, clients, node):
    page = await visitors.open(None, **LEAN)
    await page.clock.install()
    match = await open_match(page, await clients.guest(node.url), time_control=BLITZ)
    await match.skip_ahead("04:00")
    await expect(page.locator(".question")).to_contain_text("or the game is aborted")
    await button(page, "Abort").click()
    await expect(prompt(page)).to_contain_text("Game aborted")


async def test_an_opponent_who_leaves_is_counted_down_and_then_the_win_can_be_claimed(
    site, visitors, clients, limits
):
    page = await visitors.open(None, device="phone", url=site.url, **LEAN)
    match = await open_match(page, await clients.guest(site.url), time_control=BLITZ)
    await match.play("d6", "b4")
    await match.socket.close()
    await expect(page.locator(".question")).to_contain_text("You can claim the game in")
    back = await match.friend.socket()
    await back.watch(match.id)
    await expect(page.locator(".question")).to_have_count(0)

    # The real wait is far too long to sit through.
    limits.games.policy_of = with_timings(claim_after_ms=500)
    match = await open_match(page, await clients.guest(site.url), time_control=BLITZ)
    await match.play("d6", "b4")
    await match.socket.close()
    await button(page, "Claim the win").click()
    await expect(prompt(page)).to_have_text("You win Black left the game.")


async def test_players_chat_and_can_mute_block_and_report_each_other(match):
    page, socket, name = match.page, match.socket, match.friend.name
    await socket.send("say", game=match.id, text="<b>salaan</b>")
    await expect(page.locator(".unread")).to_have_text("1")
    await page.get_by_role("button", name="Chat").click()
    await expect(page.locator(".chat-line")).to_have_text([f"{name}: <b>salaan</b>"])
    await page.get_by_label("Mute this player").check()
    await expect(page.locator(".chat-line")).to_have_count(0)
    await button(page, "Good luck").click()
    await socket.expect("said")
    assert (await socket.expect("said"))["line"]["phrase"] == "good_luck"

    await button(page, "More").click()
    await button(page, f"Report {name}").click()
    await page.get_by_label("What happened?").select_option("stalling")
    await button(page, "Send the report").click()
    await expect(page.locator(".toast")).to_contain_text("The report was sent")

    await button(page, "More").click()
    await button(page, f"Block {name}").click()
    await button(page, "Block").click()
    await expect(page.locator(".toast")).to_have_text(f"{name} is blocked.")
    blocked = await (await page.request.get("/api/me/blocks")).json()
    assert [player["id"] for player in blocked["players"]] == [match.friend.id]


async def test_on_a_desktop_the_chat_stands_beside_the_board(visitors, clients, node):
    match = await open_match(await visitors.open(None, **LEAN), await clients.guest(node.url))
    page = match.page
    await match.socket.send("say", game=match.id, text="salaan")
    for part in ".chat-line", ".board", ".move-list", ".prompt":
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)
    await page.get_by_label("Write a message").fill("nabad")
    await page.keyboard.press("Enter")
    await expect(page.locator(".chat-line.own")).to_have_text("You: nabad")

    await resize(page, 1024, 768)
    await expect(page.locator(".chat")).to_have_count(0)
    await button(page, "Chat").click()
    await expect(page.locator(".table-rest .chat-line")).to_have_count(2)


async def test_a_rematch_offered_while_the_link_was_down_is_found(match):
    await match.play("d6", "b4")
    await match.socket.send("resign", game=match.id)
    await expect(prompt(match.page)).to_contain_text("You win")
    match.link.lose_incoming = lambda message: message["type"] == "challenge"
    await match.friend.post(f"/api/games/{match.id}/rematch")
    await match.link.cut()
    await expect(match.page.locator(".question")).to_contain_text("wants a rematch")


async def test_a_rematch_swaps_the_sides_and_keeps_the_score(match):
    page = match.page
    await match.play("d6", "b4")
    await match.socket.send("resign", game=match.id)
    await match.socket.expect("ended")
    await match.friend.post(f"/api/games/{match.id}/rematch")
    await expect(page.locator(".question")).to_contain_text("wants a rematch")
    await button(page, "Accept").click()
    await expect(prompt(page)).to_have_text("White is placing a piece.")
    await expect(page.locator(".table-bottom [data-side=black] .score")).to_contain_text("1")
    await expect(page.locator(".table-top [data-side=white] .score")).to_contain_text("0")


async def test_the_computer_gives_hints_and_takebacks_freely(visitors):
    page = await open_alone(visitors, "morris9", "computer", level=1)
    await button(page, "Hint").click()
    await tap(page, await page.locator(".arrow").get_attribute("data-move"))
    await expect(moves(page)).to_have_count(2)
    await expect(page.locator(".arrow")).to_have_count(0)
    await button(page, "Undo").click()
    await expect(moves(page)).to_have_count(0)


async def test_a_rated_game_has_no_takebacks_and_ends_with_the_rating_change(
    visitors, clients, node
):
    page = await visitors.open(None, **LEAN)
    await post(page, "/api/accounts", name="Rated_page", password="a long enough password")
    rival = await clients.account(node.url, "Rated_rival")
    terms = {"variant": "shax", "time_control": BLITZ, "rated": True, "side": "black"}
    challenge = await rival.post("/api/challenges", to="Rated_page", **terms)
    game = (await post(page, f"/api/challenges/{challenge['id']}/accept"))["id"]
    socket = await rival.socket()
    await socket.watch(game)
    await page.goto(f"/game/{game}")
    await Match(page, None, rival, socket, game).play("d6", "b4")
    await expect(button(page, "Undo")).to_have_count(0)
    await socket.send("resign", game=game)
    await expect(page.locator(".rating-change")).to_have_text(
        [re.compile(r"^\u2212\d+$"), re.compile(r"^\+\d+$")]
    )
