import re

from playwright.async_api import expect

from jare_server.moderation.moderation import Moderation
from tests.browser.table import LEAN, Link, assert_readable, post, tap
from tests.support.lobby import (
    abort_three_games,
    decide,
    friends_game,
    http_refusal,
    paired,
    seek,
    seeker,
)
from tests.support.waiting import eventually

GAME_PAGE = re.compile(r"/game/\w+$")
STEADY = {"initial": 300, "increment": 3}
HEAR_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""


def button(page, name):
    return page.get_by_role("button", name=name)


async def signed_up(visitors, name):
    page = await visitors.open("/signin?mode=up", device="phone", **LEAN)
    await page.locator("input[name=name]").fill(name)
    await page.locator("input[name=password]").fill("a long enough password")
    await page.keyboard.press("Enter")
    await button(page, "I have").click()
    await expect(button(page, "A friend")).to_be_visible()
    return page


async def shown_game(page, node, clients):
    await expect(page).to_have_url(GAME_PAGE)
    return await clients.anonymous(node.url).game(page.url.rpartition("/")[2])


async def test_from_sign_up_through_a_pool_to_a_changed_rating(visitors, node, clients):
    pages = {name: await signed_up(visitors, name) for name in ("Poolside", "Wellside")}
    for page in pages.values():
        await button(page, "10+5").click()
    game, same = [await shown_game(page, node, clients) for page in pages.values()]
    assert game["rated"]
    assert game["id"] == same["id"]
    white, black = (pages[game[side]["name"]] for side in ("white", "black"))
    await tap(white, "d6")
    await tap(black, "d2")
    await button(black, "Resign").click()
    await black.get_by_role("dialog").get_by_role("button", name="Resign").click()
    await expect(white.locator(".rating-change.accent").first).to_have_text("+162")
    profile = await clients.anonymous(node.url).get(f"/api/players/{game['black']['name']}")
    assert round(profile["ratings"]["shax"]["rating"]) == 1338


async def test_each_way_to_play_takes_two_taps_with_no_scrolling(visitors, node, clients):
    page = await visitors.open("/?variant=morris6", device="phone", **LEAN)
    for way, start, source in [
        ("A friend", "Get a link", "friend"),
        ("The computer", re.compile("^Hard"), "computer"),
        ("One device", "Start the game", "self"),
    ]:
        for name in (way, start):
            await expect(button(page, name)).to_be_in_viewport(ratio=1)
            await button(page, name).click()
        game = await shown_game(page, node, clients)
        assert (game["source"], game["variant"]) == (source, "morris6")
        await page.go_back()
    await expect(page.locator(".home-own li")).to_have_count(3)
    await expect(page.locator(".home-own")).to_contain_text("Computer, level 6")


async def test_a_seek_outlasts_a_lost_link_and_calls_one_away_from_the_computer(
    visitors, node, clients
):
    page = await visitors.open(None, device="phone", **LEAN)
    link = await Link().attach(page)
    await page.add_init_script(HEAR_NOTES)
    await page.goto("/?variant=morris12")
    for name in ("A stranger", "Find an opponent", "Play while you wait"):
        await button(page, name).click()
    assert (await shown_game(page, node, clients))["source"] == "computer"
    await expect(page.locator(".prompt.active")).to_be_attached()

    def seek_is_posted():
        return any(message["type"] == "seeking" for message in link.received)

    await eventually(seek_is_posted)
    await link.cut()
    link.received.clear()
    await eventually(seek_is_posted)
    await page.evaluate("notes = 0")
    rival = await clients.guest(node.url)
    socket, _ = await seeker(rival, "morris12", time_control=STEADY, side="white")
    await expect(page).to_have_url(re.compile(await paired(socket)))
    await expect(page).to_have_title(re.compile("^Your opponent is here"))
    assert await page.evaluate("notes") > 0
    await expect(button(page, "Stop looking")).to_have_count(0)


async def test_the_lobby_keeps_up_with_ones_games_and_explains_a_wait_and_a_ban(
    site, visitors, clients
):
    page = await visitors.open(None, url=site.url, device="phone", **LEAN)
    player = clients.anonymous(site.url).use_session(await post(page, "/api/guests"))
    other = await clients.guest(site.url)
    leaving, staying = await player.socket(), await other.socket()
    await abort_three_games(leaving, staying)
    await page.goto("/")
    await button(page, "5+3").click()
    notice = page.locator(".notices [role=alert]")
    await expect(notice).to_contain_text(re.compile(r"left or aborted several games.*\d"))
    await expect(notice).to_be_in_viewport(ratio=0.9)
    await page.evaluate("scrollTo(0, 0)")
    await expect(button(page, "5+3")).to_have_attribute("aria-pressed", "false")

    await seek(staying, rating_range={"min": 1800, "max": 2200})
    await expect(button(page, f"with {other.name}")).to_be_disabled()

    game = await friends_game(other, player, time_control=STEADY)
    await expect(page.locator(".home-own li")).to_have_count(1)
    await expect(page.locator(".folded-notices")).to_be_in_viewport(ratio=0.99)
    await expect(page.get_by_role("link", name="Go to the game")).to_be_visible()
    await staying.move(game, (await staying.watch(game))["seq"], "d6")
    await expect(page.locator(".home-own li")).to_contain_text("Your turn")

    visitors.allow_errors("status of 403.*/api/")
    await Moderation(site.database).ban(player.id, banned=True)
    await expect(notice).to_contain_text("This account is banned.")


async def test_a_busy_lobby_is_live_and_accessible(visitors, node, clients, axe):
    page = await visitors.open("/", device="phone", **LEAN)
    host, guest = await clients.account(node.url, "Host"), await clients.guest(node.url)
    watched = await friends_game(host, guest)
    socket, _ = await seeker(host, "morris3")
    await socket.watch(watched)
    await expect(page.locator(".home-featured")).to_be_visible()
    await button(page, f"Challenge {host.name}").click()
    await axe(page)
    await button(page, "Send the challenge").click()
    challenge = (await socket.expect("challenge"))["challenge"]
    await expect(button(page, "Withdraw")).to_be_visible()
    await axe(page)
    await assert_readable(page, "dark")
    await host.call("DELETE", f"/api/challenges/{challenge['id']}")
    await expect(button(page, "Withdraw")).to_have_count(0)
    await button(page, f"with {host.name}").click()
    assert (await shown_game(page, node, clients))["id"] == (await socket.expect("paired"))["game"]


async def test_a_challenge_finds_its_player_on_any_page(visitors, node, clients):
    page = await visitors.open(None, device="phone", **LEAN)
    await post(page, "/api/accounts", name="Elsewhere", password="a long enough password")
    await page.goto("/leaderboard")
    rival = await clients.guest(node.url)
    await rival.post("/api/challenges", to="Elsewhere", variant="shax", side="white")
    await expect(page).to_have_title(re.compile("^You are challenged"))
    await button(page, "You are challenged").click()
    await expect(page.locator(".notice")).to_contain_text("You play Black")

    # An answer that the link loses can be given again.
    visitors.allow_errors("net::ERR_FAILED.*/accept")
    await page.route("**/accept", lambda route: route.abort(), times=1)
    await button(page, "Accept").click()
    await expect(page.locator(".toast")).to_contain_text("The server cannot be reached")
    await button(page, "Accept").click()
    assert (await shown_game(page, node, clients))["white"]["id"] == rival.id
    await expect(page.locator(".notice")).to_have_count(0)


async def test_a_challenger_is_reported_blocked_and_then_kept_away_by_the_setting(
    visitors, node, clients
):
    page = await visitors.open(None, device="phone", **LEAN)
    await post(page, "/api/accounts", name="Pestered", password="a long enough password")
    pest, terms = await clients.guest(node.url), {"to": "Pestered", "variant": "shax"}
    await seeker(pest, "morris3", side="white")
    await page.goto("/")
    await expect(button(page, f"with {pest.name}")).to_be_visible()
    await pest.post("/api/challenges", **terms)
    await button(page, f"Report {pest.name}").click()
    await button(page, "Send the report").click()
    await expect(page.locator(".toast")).to_contain_text("The report was sent")
    await button(page, f"Block {pest.name}").click()
    await button(page.get_by_role("dialog"), "Block").click()
    await expect(page.locator(".notice")).to_have_count(0)
    await expect(button(page, f"with {pest.name}")).to_have_count(0)

    await page.goto("/account")
    async with page.expect_response(lambda answer: answer.request.method == "PUT"):
        await page.get_by_role("radio", name="Accounts").click()
    again = await clients.guest(node.url)
    assert await http_refusal(again, "POST", "/api/challenges", **terms) == "account_needed"


async def test_an_invited_friend_and_a_spectator_are_told_what_became_of_a_game(
    visitors, node, clients
):
    host, other = await clients.guest(node.url), await clients.guest(node.url)
    cancelled, timed = [(await host.create_game(time_control=STEADY))["id"] for _ in range(2)]
    socket = await host.socket()
    page = await visitors.open(f"/game/{cancelled}", device="phone", **LEAN)
    await socket.send("abort", game=cancelled)
    await expect(page.locator(".prompt")).to_contain_text("This invitation was cancelled")
    await page.goto(f"/game/{timed}")
    await button(page, "Join the game").click()
    await expect(page.locator(".question")).to_contain_text("not at the board yet")
    await socket.send("abort", game=timed)

    watched = await friends_game(host, other)
    link = await Link().attach(page)
    await page.goto(f"/game/{watched}")
    # The rematch is told only to those who are watching by then.
    await eventually(lambda: any(message.get("id") == watched for message in link.received))
    await decide(watched, winner=host, loser=other)
    await expect(page.get_by_role("link", name="New game")).to_be_visible()
    await host.post(f"/api/games/{watched}/rematch")
    rematch = (await other.post(f"/api/games/{watched}/rematch"))["game"]
    await expect(page.locator("a.next-step")).to_have_attribute("href", f"/game/{rematch}")
