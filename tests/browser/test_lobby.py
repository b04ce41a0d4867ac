import re

import pytest
from playwright.async_api import expect

from tests.browser.table import post, tap
from tests.support.lobby import friends_game, seeker

GAME_PAGE = re.compile(r"/game/\w+$")


def button(page, name):
    return page.get_by_role("button", name=name)


async def signed_up(visitors, name):
    page = await visitors.open("/signin?mode=up", device="phone")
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
    page = await visitors.open("/?variant=morris6", device="phone")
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


async def test_a_person_arrives_while_one_plays_the_computer(visitors, node, clients):
    page = await visitors.open("/?variant=morris12", device="phone")
    for name in ("A stranger", "Find an opponent", "Play while you wait"):
        await button(page, name).click()
    assert (await shown_game(page, node, clients))["source"] == "computer"
    rival = await clients.guest(node.url)
    socket, _ = await seeker(
        rival, "morris12", time_control={"initial": 300, "increment": 3}, side="white"
    )
    await expect(page).to_have_url(re.compile((await socket.expect("paired"))["game"]))
    await expect(page).to_have_title(re.compile("^Your opponent is here"))
    await expect(button(page, "Stop looking")).to_have_count(0)


@pytest.mark.parametrize(("scheme", "device"), [("light", "phone"), ("dark", "desktop")])
async def test_a_busy_lobby_is_live_and_accessible(visitors, node, clients, axe, scheme, device):
    page = await visitors.open("/", device=device, color_scheme=scheme)
    host, guest = await clients.account(node.url, f"Host{scheme}"), await clients.guest(node.url)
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
    await host.call("DELETE", f"/api/challenges/{challenge['id']}")
    await expect(button(page, "Withdraw")).to_have_count(0)
    await button(page, f"with {host.name}").click()
    assert (await shown_game(page, node, clients))["id"] == (await socket.expect("paired"))["game"]


async def test_a_challenge_finds_its_player_on_any_page(visitors, node, clients):
    page = await visitors.open(None, device="phone")
    await post(page, "/api/accounts", name="Elsewhere", password="a long enough password")
    await page.goto("/leaderboard")
    rival = await clients.guest(node.url)
    await rival.post("/api/challenges", to="Elsewhere", variant="shax", side="white")
    await expect(page).to_have_title(re.compile("^You are challenged"))
    await expect(page.locator(".notice")).to_contain_text("You play Black")
    await button(page, "Accept").click()
    assert (await shown_game(page, node, clients))["white"]["id"] == rival.id
    await expect(page.locator(".notice")).to_have_count(0)
