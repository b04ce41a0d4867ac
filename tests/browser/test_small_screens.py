"""In a live game, nothing that arrives covers or moves the board, a clock or a control."""

import pytest
from playwright.async_api import expect

from tests.browser.layout import (
    SCREENS,
    assert_fits,
    assert_undisturbed,
    layout_faults,
    places_on_each_screen,
)
from tests.browser.table import BLITZ, GO_TO, LEAN, Link, Match, open_alone, post, resize, tap
from tests.support.inbox import slow_game
from tests.support.waiting import eventually

PASSWORD = "a long enough password"
LONG_WORD = "Waxaanjeclaanlahaainaanmarkaleciyaarno" * 7


async def match_of_long_names(visitors, clients, node, locale):
    name = f"Maxamed_Cabdiraxmaan_Warsam_{locale}"
    page = await visitors.open(None, device="phone", locale=locale, **LEAN)
    link = await Link().attach(page)
    await post(page, "/api/accounts", name=name, password=PASSWORD)
    rival = await clients.account(node.url, f"Hodan_Maxamuud_Cabdullaahi_W{locale}")
    terms = {"variant": "shax", "time_control": BLITZ, "side": "black"}
    challenge = await rival.post("/api/challenges", to=name, **terms)
    game = (await post(page, f"/api/challenges/{challenge['id']}/accept"))["id"]
    socket = await rival.socket()
    await socket.watch(game)
    await page.goto(f"/game/{game}")
    await eventually(lambda: any(message.get("id") == game for message in link.received))
    return name, Match(page, link, rival, socket, game)


@pytest.mark.parametrize("locale", ["en", "so"])
async def test_news_covers_nothing_and_moves_nothing(visitors, clients, node, locale):
    name, match = await match_of_long_names(visitors, clients, node, locale)
    page, link = match.page, match.link
    await match.play("a7", "b6", "d7", "d6", "g7", "b4")
    before = await places_on_each_screen(page, [*SCREENS, (1024, 768)])

    await match.socket.send("say", game=match.id, text=LONG_WORD)
    await expect(page.locator(".unread")).to_have_text("1")
    [said] = [message for message in link.received if message["type"] == "said"]
    await assert_undisturbed(page, before, ".toast", renew=lambda: link.deliver(**said))

    for _ in range(2):
        stranger = await clients.guest(node.url)
        await stranger.post("/api/challenges", to=name, variant="shax")
    await match.socket.send("offer", game=match.id, kind="takeback")
    await expect(page.locator(".folded-notices b")).to_have_text("2")
    await assert_undisturbed(page, before, ".question.urgent")
    await assert_undisturbed(page, before, ".folded-notices", renew=lambda: link.deliver(**said))

    link.deliver(type="absent", game=match.id, side="black", claim_in_ms=0)
    await assert_undisturbed(page, before, ".question")
    link.deliver(type="paused", paused=True)
    await assert_undisturbed(page, before, ".question:not(.urgent)")
    link.deliver(type="paused", paused=False)

    await resize(page, 360, 640)
    await page.locator(".tool:has(.unread)").click()
    await expect(page.locator(".chat-line")).to_contain_text(LONG_WORD)
    for part in ".chat-log", ".chat input[maxlength]", ".table-bottom .clock", ".prompt":
        await expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    for screen in SCREENS:
        await resize(page, *screen)
        await expect(page.locator(".toast[popover]")).to_have_count(0)
        await assert_fits(page)

    await resize(page, 1280, 800)
    await assert_fits(page)
    await resize(page, 360, 640)
    await page.locator(".folded-notices").click()
    await page.locator("dialog .notice .button-pair button").first.click()
    await expect(page.locator("dialog .notice")).to_have_count(1)
    await page.keyboard.press("Escape")

    await page.locator(".tool[aria-pressed=true]").click()
    await match.socket.send("resign", game=match.id)
    await expect(page.locator(".outcome")).to_be_visible()
    before = await places_on_each_screen(page)
    await match.friend.post(f"/api/games/{match.id}/rematch")
    await assert_undisturbed(page, before, ".question.urgent")


@pytest.mark.parametrize("locale", ["en", "so"])
async def test_the_longest_prompts_and_badges_move_nothing(visitors, locale):
    blockade = "WB./WBW/BWB/WBWWWB/BWW/.BB/BWB b 0 0 f - 72"
    page = await open_alone(
        visitors, "shax", device="phone", locale=locale, position=blockade, time_control=BLITZ
    )
    before = await places_on_each_screen(page)
    await tap(page, "b4")
    await assert_undisturbed(page, before, ".phase-badges")


@pytest.mark.parametrize("locale", ["en", "so"])
async def test_away_from_a_game_notices_cover_no_board_and_no_control(
    visitors, clients, node, locale
):
    name = f"Cabdiraxmaan_Maxamed_Warsam_{locale}"
    page = await visitors.open(None, device="phone", locale=locale, **LEAN)
    await post(page, "/api/accounts", name=name, password=PASSWORD)
    await page.goto("/analysis")
    await expect(page.locator(".prompt")).to_be_visible()
    screens = [*SCREENS, (1000, 700), (1280, 800)]
    before = await places_on_each_screen(page, screens)
    rival = await clients.account(node.url, f"Faadumo_Maxamuud_Cabdullahi_{locale}")
    for challenger in (rival, await clients.guest(node.url)):
        await challenger.post("/api/challenges", to=name, variant="shax", days_per_move=3)
    await assert_undisturbed(page, before, ".folded-notices")

    await resize(page, 360, 640)
    await page.evaluate(GO_TO, "/")
    pool = page.locator(".home-pools .button-pair button").first
    await pool.scroll_into_view_if_needed()
    place = await pool.bounding_box()
    await pool.click()
    await expect(page.locator(".notice")).to_have_count(3)
    assert await pool.bounding_box() == place
    for path, ready in ("/", ".home-ways"), ("/archive", "main input"):
        await page.evaluate(GO_TO, path)
        await page.wait_for_selector(ready)
        for screen in screens:
            await resize(page, *screen)
            await page.evaluate("scrollTo(0, 0)")
            await expect(page.locator(".folded-notices, .notice").first).to_be_in_viewport()
            await assert_fits(page)


async def test_a_busy_players_phone_shows_the_ways_to_play_and_a_readable_toast(
    visitors, clients, site
):
    player = await clients.account(site.url, "Ayaan", password=PASSWORD)
    rival = await clients.account(site.url, "Bile")
    games = [await slow_game(player, rival) for _ in range(3)]
    await rival.post("/api/challenges", to="Ayaan", variant="shax")
    page = await visitors.open(None, url=site.url, device="phone", locale="so", **LEAN)
    await post(page, "/api/sessions", name="Ayaan", password=PASSWORD)
    await page.goto("/")
    await resize(page, 360, 640)
    await expect(page.locator(".home-waiting li")).to_have_count(3)
    await expect(page.locator(".home-ways .computer b")).to_be_in_viewport(ratio=0.99)
    await expect(page.locator(".header .folded-notices")).to_be_visible()
    await expect(page.locator(".brand span")).to_have_css("opacity", "0")

    await page.locator(".home-pools .button-pair button").first.click()
    await page.wait_for_selector(".notice.waiting")
    await page.evaluate(GO_TO, f"/game/{games[0]['id']}")
    await page.wait_for_selector(".notice-place:not(.scrolled) .waiting-pill")
    await (await rival.socket()).send("say", game=games[0]["id"], text="Ma diyaar baad tahay?")
    assert (await page.locator(".notice-place .toast").bounding_box())["width"] > 150
    await page.wait_for_selector(".notice-place .waiting-pill")


async def test_the_layout_checks_notice_each_kind_of_fault(visitors):
    page = await open_alone(visitors, "shax", device="phone")
    await page.evaluate("""() => {
        const notice = Object.assign(document.createElement("p"), { className: "notice" });
        Object.assign(notice.style, { position: "absolute", top: "200px", width: "500px" });
        document.body.append(notice);
    }""")
    faults = "\n".join(await layout_faults(page))
    for fault in "covers board", "does not fit", "scrolls sideways":
        assert fault in faults
