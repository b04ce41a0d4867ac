"""What the game page's tests do at the board, and to the link behind it."""

import asyncio
import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest
from playwright.async_api import Page, expect

from jare_engine import Position
from tests.support.client import Client, Socket
from tests.support.waiting import TIMEOUT_S, eventually

BLITZ = {"initial": 300, "increment": 3}
# For tests that are about neither: drawing motion without a GPU, and storing the whole site for
# offline use, take more processor time than the rest of a test.
LEAN = {"reduced_motion": "reduce", "service_workers": "block"}
GO_TO = "to => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')); }"
SMALL_TARGETS = """() => [
    ...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .map((target) => [target.outerHTML.slice(0, 80), target.getBoundingClientRect()])
    .filter(([, box]) => box.width > 0 && Math.min(box.width, box.height) < 43.9)
"""
COLOUR_VIOLATIONS = """async () => {
    const runOnly = ["color-contrast", "link-in-text-block"];
    const found = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    return found.violations.flatMap(({ nodes }) => nodes.map((n) => [n.target, n.failureSummary]));
}"""
# A touch becomes a click some time after Playwright has sent it. Two quick ones on one point
# count as one, so the second waits, as a player's would.
AIM = """async (name) => {
    const target = document.querySelector(`[data-point="${name}"]`);
    const wait_ms = window.lastTap?.name === name ? lastTap.at + 400 - performance.now() : 0;
    if (wait_ms > 0) await new Promise((done) => setTimeout(done, wait_ms));
    window.clicked = new Promise((done) => addEventListener("click", () => {
        window.lastTap = { name, at: performance.now() };
        done();
    }, { once: true }));
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
on_both_devices = pytest.mark.parametrize("device", ["phone", "desktop"])


async def post(page, path, **body):
    """Call the API with this visitor's cookie."""
    site = (await page.request.get("/healthz")).url.removesuffix("/healthz")
    response = await page.request.post(path, data=body, headers={"Origin": site})
    assert response.ok, await response.text()
    return await response.json()


async def create_game(page, variant, opponent, **fields):
    """Make the visitor a guest, who plays White in a new game, and give the game's id."""
    await post(page, "/api/guests")
    fields = {"variant": variant, "opponent": opponent, "side": "white", **fields}
    return (await post(page, "/api/games", **fields))["id"]


async def sign_out(page, *, confirm=True):
    """`confirm` says that the page will ask first, as it does when it keeps something personal."""
    await page.evaluate(GO_TO, "/account")
    # A request that the sign-out overtook would be refused, which is an error in the console.
    await page.wait_for_selector("main:has(.account-delete):not(:has(.loading))")
    await button(page, "Sign out").click()
    if confirm:
        await button(page.get_by_role("dialog"), "Sign out").click()
    await expect(page.locator(".header .account-link")).to_have_text("Sign in")


async def open_alone(
    visitors, variant, opponent="self", *, device="desktop", locale="en", **fields
):
    page = await visitors.open(None, device=device, locale=locale, **LEAN)
    await page.goto(f"/game/{await create_game(page, variant, opponent, **fields)}")
    await expect(page.locator(".prompt.active")).to_be_visible()
    return page


def point(page, name):
    return page.locator(f'[data-point="{name}"]')


def stone(page, name):
    return page.locator(f'[data-stone="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def prompt(page):
    return page.locator(".prompt")


def moves(page):
    return page.locator(".move-list button")


def position_after(variant, played):
    position = Position.start(variant)
    for move in played:
        position = position.play(move)
    return position


async def shows(page, position):
    await expect(page.locator(".table-board .board")).to_have_attribute(
        "data-position", str(position)
    )


async def centre(locator):
    [box] = await locator.evaluate_all("all => all.map(e => e.getBoundingClientRect().toJSON())")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def tap(page, move):
    """Tap each point in a move's text, once it is this page's turn."""
    await expect(page.locator(".prompt.active")).to_be_attached()
    await tap_points(page, move)


async def tap_points(page, move):
    touch = page.viewport_size["width"] < 1000
    for name in re.findall(r"[a-g]\d", move):
        spot = await page.evaluate(AIM, name)
        await (page.touchscreen.tap(*spot) if touch else page.mouse.click(*spot))
        async with asyncio.timeout(TIMEOUT_S):
            await page.evaluate("clicked")


async def resize(page, width, height):
    await page.set_viewport_size({"width": width, "height": height})
    # The page hears of its media queries just before a frame.
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => drawn()))")


async def stop_time(page):
    """From now on, time passes on a page with an installed clock only when the test says so."""
    # Pausing refuses a moment that has gone by, which a fixed one cannot do.
    moment = datetime.now(UTC)
    await page.clock.set_fixed_time(moment)
    await page.clock.pause_at(moment)


async def small_targets(page):
    return await page.evaluate(SMALL_TARGETS)


async def assert_readable(page, theme):
    """After `axe(page)`: its rules about colour, which is all that another theme changes."""
    root = page.locator("html")
    before = await root.get_attribute("data-theme")
    await page.emulate_media(color_scheme=theme)
    await expect(root).to_have_attribute("data-theme", theme)
    assert await page.evaluate(COLOUR_VIOLATIONS) == [], page.url
    await page.emulate_media(color_scheme=before)
    await expect(root).to_have_attribute("data-theme", before)


class Link:
    """Stands between a page and its socket. While it is `dead` it swallows everything."""

    def __init__(self):
        self.dead = False
        self.sent = []
        self.received = []
        self.awaits_pong = False
        self.lose_incoming = lambda message: False
        self.change_outgoing = lambda message: message
        # The last to speak, since a spare connection may open and be called off.
        self._in_use = None

    async def attach(self, page):
        await page.route_web_socket("**/ws", self._connect)
        return self

    async def cut(self):
        await self._in_use.close(code=1001)

    def deliver(self, **message):
        self._in_use.send(json.dumps(message))

    def _connect(self, browser_end):
        server_end = browser_end.connect_to_server()

        def outgoing(text):
            self._in_use = browser_end
            self.sent.append(json.loads(text))
            self.awaits_pong |= self.sent[-1]["type"] == "ping"
            if not self.dead and (message := self.change_outgoing(json.loads(text))):
                server_end.send(json.dumps(message))

        def incoming(text):
            if not self.dead and not self.lose_incoming(json.loads(text)):
                browser_end.send(text)
                self.received.append(json.loads(text))
                self.awaits_pong &= self.received[-1]["type"] != "pong"

        browser_end.on_message(outgoing)
        server_end.on_message(incoming)


@dataclass
class Match:
    """A page that plays White, against a friend on a bare socket."""

    page: Page
    link: Link
    friend: Client
    socket: Socket
    id: str

    async def reply(self, move):
        await self.socket.move(self.id, (await self.friend.game(self.id))["seq"], move)

    async def skip_ahead(self, time):
        """Move the page's installed clock on, with no snapshot to set it right again."""
        self.link.lose_incoming = lambda message: message["type"] == "game"
        # A ping that was unanswered across the jump would make the page give its link up.
        await stop_time(self.page)
        await eventually(lambda: not self.link.awaits_pong)
        await self.page.clock.fast_forward(time)
        await self.page.clock.resume()

    async def play(self, *played):
        """Alternate moves, from White's, the last of which the page has then seen."""
        for index, move in enumerate(played):
            if index % 2:
                await self.reply(move)
            else:
                await tap(self.page, move)
                await self.socket.expect("moved", move=move)
        await shows(self.page, (await self.friend.game(self.id))["position"])


async def open_match(page, friend, variant="morris9", **fields):
    link = await Link().attach(page)
    game = await create_game(page, variant, "friend", **fields)
    await friend.join(game)
    socket = await friend.socket()
    await socket.watch(game)
    await page.goto(f"/game/{game}")
    await page.wait_for_selector(".prompt.active")
    # The board may be up before the socket is, and would then miss what is not in a snapshot.
    await eventually(lambda: any(message.get("id") == game for message in link.received))
    return Match(page, link, friend, socket, game)
