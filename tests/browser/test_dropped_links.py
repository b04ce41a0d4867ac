"""Both players' links drop at each step of finding a game, and both screens are then right."""

import re
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.table import BLITZ, LEAN, Link, button, post
from tests.support.lobby import lobby_where, paired, seeker
from tests.support.waiting import eventually

PASSWORD = "a long enough password"


async def player(visitors, clients, node, name, path="/"):
    """A page that has its state, its link, and the same player on another device."""
    page = await visitors.open(None, device="phone", **LEAN)
    link = await Link().attach(page)
    session = await post(page, "/api/accounts", name=name, password=PASSWORD)
    await page.goto(path)
    await eventually(lambda: has_had(link, "state"))
    return page, link, clients.anonymous(node.url).use_session(session)


def has_had(link, type):
    return any(message["type"] == type for message in link.received)


@asynccontextmanager
async def dropped(*links):
    """Whatever the sockets carry meanwhile is lost."""
    for link in links:
        link.dead = True
    yield
    for link in links:
        await link.cut()
        link.received.clear()
        link.dead = False
    # Only the new socket has a pong, which ends the page's "Offline".
    for type in "state", "pong":
        await eventually(lambda type=type: all(has_had(link, type) for link in links))


async def tapped(page, name, path):
    """Taps a button, and waits for the answer to the request that it makes."""
    async with page.expect_response(re.compile(path)):
        await button(page, name).click()


async def both_at_new_game(pages, client):
    async def game():
        own = (await client.get("/api/me/games"))["games"]
        return next((game["id"] for game in own if game["status"] == "playing"), None)

    game_id = await eventually(game)
    for page in pages:
        await expect(page).to_have_url(re.compile(f"/game/{game_id}$"))
        await expect(button(page, "Abort")).to_be_visible()
        await expect(page.locator(".notice, .folded-notices, .waiting-pill")).to_have_count(0)
    return game_id


async def test_a_challenge_and_its_rematch_survive_a_drop_at_each_step(visitors, clients, node):
    sender, first_link, client = await player(visitors, clients, node, "Dropper")
    receiver, second_link, _ = await player(visitors, clients, node, "Dropped")
    pages, links = (sender, receiver), (first_link, second_link)

    async def challenge():
        async with dropped(*links):
            await client.post("/api/challenges", to="Dropped", variant="shax", time_control=BLITZ)
        await expect(sender.locator(".notice")).to_contain_text("Waiting for Dropped")
        await expect(receiver).to_have_title(re.compile("^You are challenged"))

    for page, answer, other in (sender, "Withdraw", receiver), (receiver, "Decline", sender):
        await challenge()
        async with dropped(*links):
            await tapped(page, answer, "/api/challenges/")
        await expect(other.locator(".toast")).to_contain_text("is no longer open")
        for shown in pages:
            await expect(shown.locator(".notice")).to_have_count(0)
    await challenge()
    async with dropped(*links):
        await tapped(receiver, "Accept", "/accept")
    first = await both_at_new_game(pages, client)

    await button(sender, "Abort").click()
    for answer, path in ("Decline", "/api/challenges/"), ("Accept", "/rematch"):
        await expect(button(sender, "Rematch")).to_be_enabled()
        async with dropped(*links):
            await tapped(sender, "Rematch", "/rematch")
        await expect(button(sender, "Withdraw")).to_be_visible()
        async with dropped(*links):
            await tapped(receiver, answer, path)
        for page in pages:
            await expect(page.locator(".question button")).to_have_count(0)
    assert await both_at_new_game(pages, client) != first


async def test_a_seek_survives_a_drop_at_each_step(visitors, clients, node):
    start = "/?variant=morris6"
    page, link, client = await player(visitors, clients, node, "Seeker", start)
    other, other_link, _ = await player(visitors, clients, node, "Sought", start)
    lobby = await clients.anonymous(node.url).socket()
    await lobby.send("watch_lobby")
    pool, listed = page.get_by_role("button", name="3+2"), other.locator(".home-list li")
    listed = listed.filter(has_text="Seeker")

    async def server_has(*rated):
        def own(shown):
            return tuple(s["rated"] for s in shown["seeks"] if s["player"]["id"] == client.id)

        await lobby_where(lobby, lambda shown: own(shown) == rated)

    async with dropped(link):
        await pool.dblclick()
    await expect(listed).to_contain_text("Rated")
    await page.get_by_role("checkbox", name="Rated").click()
    await server_has(False)
    await page.reload()
    await expect(pool).to_have_attribute("aria-pressed", "true")
    async with dropped(link):
        await button(page, "Cancel").click()
    await expect(listed).to_have_count(0)
    await expect(page.locator(".notice")).to_have_count(0)

    await pool.click()
    await expect(listed).to_have_count(1)
    async with dropped(link):
        other_link.lose_incoming = lambda message: True
        await listed.get_by_role("button").click()
        await server_has()
        await other_link.cut()
        other_link.lose_incoming = lambda message: False
    await both_at_new_game((page, other), client)
    await server_has()


async def test_a_new_game_takes_nobody_from_a_live_game(visitors, clients, node):
    page, _, client = await player(visitors, clients, node, "Busy", "/?variant=morris3")
    await page.get_by_role("button", name="10+5").click()
    await expect(page.locator(".notice.waiting")).to_be_visible()
    invitation = (await client.create_game())["id"]
    # Only a game that the page has seen waiting takes the player to it.
    await expect(page.locator(f"a[href='/game/{invitation}']")).to_be_visible()
    await (await clients.guest(node.url)).join(invitation)
    await expect(page).to_have_url(re.compile(invitation))
    rival = await clients.account(node.url, "Latecomer")
    calm = {"initial": 600, "increment": 5}
    await paired((await seeker(rival, "morris3", time_control=calm, rated=True))[0])
    await expect(page.locator(".folded-notices")).to_be_visible()
    assert page.url.endswith(invitation)


async def test_a_new_game_takes_nobody_from_a_recovery_code(visitors, clients, node):
    page = await visitors.open("/?variant=morris9", device="phone", **LEAN)
    await page.get_by_role("button", name="3+2").click()
    await expect(page.locator(".notice.waiting")).to_be_visible()
    await page.goto("/signin?mode=up")
    await page.locator("input[name=name]").fill("Copying")
    await page.locator("input[name=password]").fill(PASSWORD)
    await page.keyboard.press("Enter")
    saved = page.get_by_role("button", name="I have")
    await expect(saved).to_be_visible()
    quick = {"initial": 180, "increment": 2}
    await paired((await seeker(await clients.guest(node.url), "morris9", time_control=quick))[0])
    await page.locator(".folded-notices").click()
    await expect(page.get_by_role("link", name="Go to the game")).to_be_visible()
    await expect(saved).to_be_visible()
