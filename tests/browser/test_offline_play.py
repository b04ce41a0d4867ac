"""Games on the device: playing with the server stopped, keeping them, and uploading them."""

import asyncio
import re

from playwright.async_api import expect

from jare_engine import Position
from jare_engine.records import read_records
from tests.browser.table import (
    GO_TO,
    LEAN,
    Link,
    button,
    create_game,
    moves,
    position_after,
    post,
    shows,
    sign_out,
    tap,
)
from tests.support.rated import PASSWORD
from tests.support.waiting import eventually

NO_SERVER = ("WebSocket connection", "net::ERR_")
WON = ["a1", "a2", "b1", "b2", "c1"]
# In version 1 of the stored form, which must always open. It claims a mill that was never made.
STORED = {
    "version": 1,
    "seq": 4,
    "key": "0123456789abcdef01234567",
    "variant": "morris3",
    "started_at": "2026-12-01T10:00:00.000Z",
    "computer": {"side": "black", "level": 2},
    "time_control": None,
    "clock": None,
    "start": str(Position.start("morris3")),
    "position": str(position_after("morris3", ["a1", "a2"])),
    "moves": [
        {"move": "a1", "side": "white", "left_ms": None},
        {"move": "a2", "side": "black", "left_ms": None},
    ],
    "ending": {"winner": "white", "reason": "mill"},
}
STORE = """(games) => new Promise((done) => {
    const opening = indexedDB.open("jare");
    opening.onupgradeneeded = () => opening.result.createObjectStore("offline-games");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("offline-games", "readwrite");
        for (const game of games) writing.objectStore("offline-games").put(game, game.key);
        writing.oncomplete = () => done();
    };
})"""
STORED_GAMES = """() => new Promise((done) => {
    indexedDB.open("jare").onsuccess = ({ target: { result } }) => {
        const games = result.transaction("offline-games").objectStore("offline-games");
        const reading = games.getAll();
        reading.onsuccess = () => done(reading.result);
    };
})"""
STORED_NETWORKS = """async () => {
    const [name] = await caches.keys();
    const files = name ? await (await caches.open(name)).keys() : [];
    return files.flatMap(({ url }) => /networks-(.+)-/.exec(url)?.[1] ?? []).sort();
}"""
ALL_KEPT = "JSON.stringify([localStorage, sessionStorage])"
FULL_DISK = """IDBObjectStore.prototype.put = () => {
    throw new DOMException("Full", "QuotaExceededError");
}"""
DENIED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {
        get() { throw new DOMException("Denied", "SecurityError"); },
    });
"""


async def my_games(page):
    response = await page.request.get("/api/me/games")
    return (await response.json())["games"] if response.ok else []


async def move_is_stored(page, number):
    """A move shows before it is stored, so a page that is left at once may lose it."""

    async def stored():
        return any(len(game["moves"]) == number for game in await page.evaluate(STORED_GAMES))

    await eventually(stored)


async def play_first_legal_move(page):
    """Gives False if the game has ended instead."""
    await page.wait_for_selector(".prompt.active, .prompt.outcome")
    if await page.locator(".prompt.outcome").count():
        return False
    text = await page.locator(".table-board .board").get_attribute("data-position")
    count = await moves(page).count()
    await tap(page, Position.parse("shax", text).legal_texts()[0])
    await expect(moves(page).nth(count)).to_be_attached()
    return True


async def test_games_played_with_the_server_stopped_are_each_found_once_afterwards(
    visitors, start_node, axe
):
    visitors.allow_errors(*NO_SERVER)
    node = await asyncio.to_thread(start_node)
    page = await visitors.open("/", device="phone", url=node.url, reduced_motion="reduce")
    await eventually(
        lambda: page.evaluate("navigator.serviceWorker.controller !== null"), timeout_s=60
    )
    node.kill()

    await page.goto("/")
    await page.get_by_role("button", name="The computer").click()
    await page.get_by_role("button", name="Hard Looks").click()
    await page.wait_for_selector(".prompt.active")
    before = await moves(page).count()
    await button(page, "Hint").click()
    await expect(page.get_by_text(re.compile(r"^Try [a-g][1-7]$")).first).to_be_attached()
    await play_first_legal_move(page)
    await expect(moves(page)).to_have_count(before + 2)
    await button(page, "Undo").click()
    await expect(moves(page)).to_have_count(before)
    for _ in range(3):
        await play_first_legal_move(page)
    await expect(moves(page)).to_have_count(before + 6)
    opening = await moves(page).all_text_contents()
    await move_is_stored(page, len(opening))
    await page.reload()
    await expect(moves(page)).to_have_text(opening)
    while await play_first_legal_move(page):
        pass
    shax_moves = await moves(page).count()
    await move_is_stored(page, shax_moves)

    await page.goto("/?variant=morris3")
    await page.get_by_role("button", name="One device").click()
    await button(page, "Start the game").click()
    for move in WON[:3]:
        await tap(page, move)
    await shows(page, position_after("morris3", WON[:3]))
    # The game is found again from the start screen, and both tabs follow it.
    other = await page.context.new_page()
    await other.goto("/")
    await other.locator(".home-own a.home-game").click()
    for move in WON[3:]:
        await tap(other, move)
    await expect(page.get_by_text("will be uploaded when").first).to_be_visible()
    await page.goto("/games")
    await expect(page.locator("a.game-row[href^='/offline/']")).to_have_count(2)
    await axe(page)

    await asyncio.to_thread(node.restart)
    await expect(page.locator("a.game-row[href^='/replay/']")).to_have_count(2)
    await expect(page.locator(".game-row")).to_contain_text(["Played offline"] * 2)
    await expect(page.locator(".game-row")).to_have_count(2)
    found = [(game["variant"], game["move_count"]) for game in await my_games(page)]
    assert found == [("morris3", 5), ("shax", shax_moves)]
    await other.get_by_role("link", name="Replay").click()
    await expect(other.locator(".replay-facts")).to_contain_text("Played offline")


async def test_a_game_goes_on_here_when_the_link_drops_even_with_storage_full(visitors):
    page = await visitors.open(None, **LEAN)
    await page.add_init_script(FULL_DISK)
    link = await Link().attach(page)
    await page.goto(f"/game/{await create_game(page, 'morris3', 'self')}")
    await tap(page, WON[0])
    await expect(page.locator(".prompt.active")).to_contain_text("Black")

    link.dead = True
    await tap(page, WON[1])
    await link.cut()
    await button(page, "Go on here").click()
    await expect(page.locator(".question")).to_contain_text("storage is full")
    for move in WON[2:]:
        await tap(page, move)
    link.dead = False
    await link.cut()

    await expect(page.get_by_role("link", name="Replay")).to_be_visible()
    [game] = await my_games(page)
    assert (game["offline"], game["move_count"], game["reason"]) == (True, 5, "mill")


async def test_a_refused_game_stays_with_its_reason_and_can_be_saved(visitors):
    visitors.allow_errors("status of 4")
    page = await visitors.open("/healthz", **LEAN)
    await page.evaluate(STORE, [STORED, STORED | {"version": 2, "key": "from-a-later-release"}])
    await page.goto("/games")
    reason = page.get_by_text("The moves do not lead to that result.")
    await expect(reason).to_be_visible()
    await expect(page.locator(".game-row")).to_have_count(1)

    async with page.expect_download() as saving:
        await button(page, "Save as PGN").click()
    [record] = read_records((await (await saving.value).path()).read_bytes())
    assert (record.start.variant.id, record.moves) == ("morris3", ("a1", "a2"))
    await page.reload()
    await expect(reason).to_be_visible()
    assert await my_games(page) == []


async def test_games_on_a_shared_device_wait_unseen_for_their_owner(visitors, clients, node):
    visitors.allow_errors("net::ERR_FAILED.*/offline-games", "status of 401", "favicon")
    first, second = [
        await clients.account(node.url, name, password=PASSWORD) for name in ("Lender", "Borrower")
    ]
    page = await visitors.open("/healthz", **LEAN)
    unfinished = STORED | {"key": "unfinished-" * 2, "ending": None}
    unsent = STORED | {
        "key": "unsent-" * 3,
        "ending": {"winner": "black", "reason": "resignation"},
    }
    await page.evaluate(STORE, [unfinished, unsent, STORED | {"key": "sent", "uploaded": "some"}])
    on_device = page.locator("main a[href^='/offline/']")

    async def sign_in(player):
        await page.evaluate(GO_TO, "/signin?next=/games")
        await page.locator("input[name=name]").fill(player.name)
        await page.locator("input[name=password]").fill(PASSWORD)
        await page.keyboard.press("Enter")
        await expect(page).to_have_url(re.compile("/games$"))
        await expect(page.locator(".header .account-link")).to_have_text(player.name)

    async def device_keeps(*games):
        async def kept():
            stored = await page.evaluate(STORED_GAMES)
            return [game["key"] for game in stored] == [game["key"] for game in games]

        await eventually(kept)

    await page.route("**/api/offline-games", lambda route: route.abort())
    await post(page, "/api/sessions", name=first.name, password=PASSWORD)
    await page.goto("/games")
    await expect(page.locator(".header .account-link")).to_have_text(first.name)
    await expect(on_device).to_have_count(2)
    await sign_out(page, confirm=False)
    await page.unroute("**/api/offline-games")
    await device_keeps(unfinished, unsent)
    await expect(on_device).to_have_count(0)

    await page.goto(f"/offline/{unfinished['key']}")
    await expect(page.get_by_text("If you played it with an account, sign in.")).to_be_visible()
    await sign_in(second)
    await expect(page.get_by_text("No games yet")).to_be_visible()
    await expect(on_device).to_have_count(0)
    await sign_out(page, confirm=False)

    await sign_in(first)
    await eventually(lambda: my_games(page))
    await expect(on_device).to_have_count(1)
    assert (await second.get("/api/me/games"))["games"] == []

    await page.evaluate(GO_TO, "/account")
    await page.locator(".account-delete").click()
    await page.locator("dialog input[name=password]").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await device_keeps()


async def test_with_storage_denied_a_game_goes_on_against_the_computer_and_has_a_rematch(visitors):
    page = await visitors.open(None, **LEAN)
    await page.add_init_script(DENIED)
    link = await Link().attach(page)
    await page.goto(f"/game/{await create_game(page, 'morris3', 'computer', level=1)}")
    await tap(page, "a1")
    await expect(moves(page)).to_have_count(2)
    opening = await moves(page).all_text_contents()

    link.dead = True
    await link.cut()
    await button(page, "Go on here").click()
    await expect(page.locator(".question")).to_contain_text("does not let the site store games")
    await expect(moves(page)).to_have_text(opening)
    await expect(page.locator(".connection")).to_have_text("Offline")
    await expect(page.locator(".spinner")).to_have_count(0)
    await tap(page, position_after("morris3", opening).legal_texts()[0])
    await expect(moves(page)).to_have_count(4)
    await button(page, "Resign").click()
    await page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    ended = page.url

    # Sides change, so the computer begins.
    await button(page, "Rematch").click()
    await expect(page).not_to_have_url(ended)
    await expect(moves(page)).to_have_count(1)
    await expect(page.locator(".prompt.active .pebble.black")).to_be_visible()
    link.dead = False
    await link.cut()

    async def uploaded():
        return [game["move_count"] for game in await my_games(page) if game["offline"]] == [4]

    await eventually(uploaded)


async def test_after_one_visit_study_and_recent_replays_need_no_server(visitors, start_node):
    visitors.allow_errors(*NO_SERVER)
    node = await asyncio.to_thread(start_node)
    page = await visitors.open(None, url=node.url, reduced_motion="reduce")
    await page.goto(f"/game/{await create_game(page, 'morris3', 'self')}")
    for move in WON:
        await tap(page, move)
    await expect(page.locator(".prompt.outcome")).to_be_visible()
    await eventually(
        lambda: page.evaluate("navigator.serviceWorker.controller !== null"), timeout_s=60
    )
    await button(page, "Settings").click()
    await button(page, "Keep all variants for offline play").click()
    await expect(page.get_by_text("every variant is on this device")).to_be_visible()
    node.kill()
    await (await page.context.new_cdp_session(page)).send("Network.clearBrowserCache")

    await page.goto("/games")
    await page.locator("a.game-row[href^='/replay/']").click()
    await shows(page, position_after("morris3", WON))
    await moves(page).first.click()
    await shows(page, position_after("morris3", WON[:1]))

    await page.goto("/analysis?variant=morris9&moves=d6")
    await tap(page, "a1")
    await shows(page, position_after("morris9", ["d6", "a1"]))
    await expect(page.get_by_text("The engine needs a connection")).to_be_visible()

    await page.goto("/?variant=morris12")
    await page.get_by_role("button", name="The computer").click()
    await page.get_by_role("button", name="Hard Looks").click()
    await expect(page.locator(".prompt.active")).to_be_visible()

    # A link with no data left swallows requests.
    await page.route("**/api/**", lambda route: None)
    await page.get_by_role("link", name="Leaderboard").first.click()
    await expect(page.locator("main")).to_contain_text("cannot be reached")
    await expect(page.locator(".spinner")).to_have_count(0)
    await expect(button(page, "Try again")).to_be_visible()


async def test_a_variants_networks_are_stored_when_it_is_chosen_and_no_others(visitors):
    page = await visitors.open("/", device="phone", reduced_motion="reduce")

    async def stored(*variants):
        return await page.evaluate(STORED_NETWORKS) == list(variants)

    await eventually(lambda: stored("shax"), timeout_s=60)
    await page.get_by_role("button", name="The computer").click()
    await page.get_by_role("dialog").get_by_role("combobox").first.select_option("morris6")
    await eventually(lambda: stored("morris6", "shax"))


async def test_on_a_silent_link_what_needs_the_network_says_so_without_trying(visitors):
    page = await visitors.open(None, device="phone", **LEAN)
    link = await Link().attach(page)
    await page.goto(f"/game/{await create_game(page, 'morris3', 'self')}")
    await tap(page, "a1")
    await page.evaluate(GO_TO, "/?variant=morris9")
    await eventually(lambda: any(message["type"] == "lobby" for message in link.received))
    swallowed = []
    await page.route("**/api/**", lambda route: swallowed.append(route.request.method))
    link.dead = True
    await link.cut()
    await expect(page.locator(".connection")).to_have_text("Offline")

    await page.locator(".home-ways .friend").click()
    await page.locator(".home-go").click()
    await expect(page.locator(".toast")).to_contain_text("cannot be reached")
    assert "POST" not in swallowed
    await page.keyboard.press("Escape")

    await page.get_by_role("button", name="3+2").click()
    search = page.locator(".notice.waiting")
    await expect(search).to_contain_text("Waiting for a connection")
    await expect(page.locator(".spinner")).to_have_count(0)
    link.dead = False
    await link.cut()
    await expect(search).to_contain_text("Looking for an opponent")


async def test_signing_out_clears_the_recent_replays(visitors, clients, node):
    player = await clients.account(node.url, "Replayer", password=PASSWORD)
    page = await visitors.open(None, **LEAN)
    await post(page, "/api/sessions", name=player.name, password=PASSWORD)
    game = await post(page, "/api/games", variant="morris3", opponent="self")
    await page.goto(f"/game/{game['id']}")
    for move in WON:
        await tap(page, move)
    await expect(page.locator(".prompt.outcome")).to_be_visible()
    await eventually(lambda: page.evaluate(f"id => {ALL_KEPT}.includes(id)", game["id"]))

    await sign_out(page)
    assert game["id"] not in await page.evaluate(ALL_KEPT)
