import json
import re

from playwright.async_api import expect

from jare_server.moderation.moderation import Moderation
from jare_server.runtime.ids import new_id
from jare_server.runtime.limiter import Rate
from tests.browser.table import GO_TO, LEAN, assert_readable, create_game, sign_out
from tests.support.rated import PASSWORD, trade_wins
from tests.support.waiting import eventually


def press(page, name):
    return page.get_by_role("main").get_by_role("button", name=name, exact=True).last.click()


async def fill(page, **fields):
    for name, value in fields.items():
        await page.locator(f"input[name={name}]").fill(value)


async def sign_in(page, name, password=PASSWORD, shown=None):
    await page.goto("/signin?next=/account")
    await fill(page, name=name, password=password)
    await press(page, "Sign in")
    await expect(page.get_by_role("heading", level=1)).to_have_text(shown or name)


async def test_a_guest_signs_up_keeps_their_game_and_recovers_a_lost_password(visitors, axe):
    visitors.allow_errors("status of 40[01]")
    name, page = f"Jürgen_{new_id()}", await visitors.open("/games", device="phone", **LEAN)
    await expect(page.get_by_text("No games yet")).to_be_visible()
    await create_game(page, "shax", "self")
    await page.reload()
    await page.get_by_role("link", name="Create an account").click()
    await fill(page, name="Computer", password=PASSWORD)
    await press(page, "Create an account")
    await expect(page.get_by_text("could pass for the computer")).to_be_visible()
    await axe(page)
    await fill(page, name=name)
    await press(page, "Create an account")
    code = await page.locator(".account-secret").inner_text()
    await axe(page)
    await press(page, "I have kept it")
    await expect(page.get_by_role("main").locator("a[href^='/game/']")).to_have_count(1)

    other = await visitors.open("/signin", color_scheme="dark", **LEAN)
    await fill(other, name=name, password="a wrong guess")
    await press(other, "Sign in")
    await expect(other.get_by_text("does not go with this name")).to_be_visible()
    await other.get_by_role("link", name="Forgot your password?").click()
    await fill(other, recovery_code=code, name=name, password="a better password")
    await press(other, "Set a new password")
    await expect(other.locator(".account-secret")).not_to_have_text(code)
    await expect(page.get_by_text("No games yet")).to_be_visible()


async def test_the_account_page_looks_after_devices_tokens_and_data(visitors, node, clients, axe):
    program = await clients.account(node.url, f"Hodan_{new_id()}")
    page = await visitors.open(None, device="phone", color_scheme="dark", **LEAN)
    await sign_in(page, program.name)
    await press(page, "Sign out: Unknown device")
    await expect(page.get_by_text("Unknown device")).to_have_count(0)
    assert (await program.http.get("/api/me")).status_code == 401

    await press(page, "New token")
    await fill(page, label="<b>my bot</b>")
    await press(page, "Make the token")
    program.use_session(
        {"token": await page.locator(".account-secret").inner_text(), "player": program.player}
    )
    assert (await program.get("/api/me"))["player"] == program.player
    await press(page, "Close")
    await expect(page.get_by_text("<b>my bot</b>")).to_be_visible()
    await axe(page)

    await press(page, "Change password")
    await fill(page, password=PASSWORD, new_password="a better password")
    await press(page, "Save")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    async with page.expect_download() as download:
        await press(page, "Download my data")
    assert json.loads((await (await download.value).path()).read_text())["player"] == program.player
    await press(page, "Delete my account")
    await fill(page, password="a better password")
    await press(page, "Delete for ever")
    await expect(page).to_have_url(f"{node.url}/")
    assert (await program.http.get(f"/api/players/{program.name}")).status_code == 404


async def test_a_leader_can_be_looked_up_challenged_and_blocked(site, visitors, clients, axe):
    ayaan, bob = await clients.account(site.url, "Ayaan"), await clients.account(site.url, "Bob")
    await trade_wins(site, ayaan.id, bob.id, 8, "shax")
    socket = await bob.socket()
    page = await visitors.open(None, url=site.url, **LEAN)
    await sign_in(page, "Ayaan")
    await page.goto("/leaderboard")
    await expect(page.locator(".leaders b")).to_have_text(["Bob", "Ayaan"])
    await axe(page)
    await assert_readable(page, "dark")
    await page.get_by_role("link", name="Bob").click()
    await expect(
        page.get_by_role("img", name="The rating, game by game, from 1500")
    ).to_be_visible()
    await expect(page.locator(".profile-score dd")).to_have_text(["8", "0", "8"] * 2)
    await expect(page.locator("a[href^='/replay/']")).to_have_count(16)
    await axe(page)

    await press(page, "Challenge")
    await press(page, "Send the challenge")
    assert (await socket.expect("challenge"))["challenge"]["rated"]
    await expect(page.get_by_role("main")).to_contain_text("Waiting for Bob to answer")
    await page.get_by_role("button", name="Withdraw").click()
    await expect(page.get_by_text("Waiting for Bob to answer")).to_have_count(0)
    assert (await bob.get("/api/challenges"))["challenges"] == []
    await press(page, "Block Bob")
    await press(page, "Block")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await page.goto("/account")
    await press(page, "Unblock: Bob")
    await expect(page.get_by_text("You have blocked nobody.")).to_be_visible()


async def test_a_guest_signs_in_mid_game_and_signing_out_leaves_nothing_behind(
    site, visitors, clients
):
    visitors.allow_errors("status of 403.*/api/analysis")
    await clients.account(site.url, "Sa'diya")
    friend = await clients.guest(site.url)
    page = await visitors.open(None, url=site.url, device="phone", **LEAN)
    game = await create_game(page, "shax", "friend")
    await friend.post(f"/api/games/{game}/join")
    await page.goto("/analysis?variant=shax&moves=d6+a1")
    await expect(page.get_by_role("alert")).to_contain_text("your game against a person is over")
    await eventually(lambda: page.evaluate("'jare.analyses' in localStorage"))
    await sign_in(page, "Sa\u2019diya", shown="Sa'diya")
    assert (await friend.game(game))["white"]["name"] == "Sa'diya"
    assert await page.evaluate("'jare.analyses' in localStorage")

    await page.evaluate(GO_TO, "/import")
    await page.get_by_label("Paste the moves").fill("1. d6 a1 *\n\n1. b6 a4 *\n\n1. f6 a7 *")
    for headline in ("3 games imported", "3 games were already imported"):
        await press(page, "Import")
        await expect(page.get_by_role("heading", level=2)).to_have_text(headline)
    await press(page, "Delete this import")
    await press(page, "Delete for ever")
    await expect(page.locator(".game-row")).to_have_count(2)
    assert len((await (await page.request.get("/api/me/games")).json())["games"]) == 3

    await page.evaluate(GO_TO, "/?variant=morris6")
    await expect(page.locator("a[href='/rules/morris6']")).to_be_visible()
    await sign_out(page)
    await page.evaluate(GO_TO, "/import")
    await expect(page.get_by_label("Paste the moves")).to_be_visible()
    await expect(page.locator(".game-row")).to_have_count(0)
    assert await page.evaluate("['jare.analyses', 'jare.variant'].map(k => k in localStorage)") == [
        False,
        True,
    ]


async def test_a_lost_sign_up_a_lost_code_and_a_ban_each_leave_a_way_on(
    sqlite_url, start_site, visitors, clients, limits
):
    visitors.allow_errors("ERR_FAILED", "status of 429", "status of 40[13]")
    limits.personal_data.exports = Rate("exports", burst=1, per_second=1 / 600)
    site = await start_site(sqlite_url, no_rate_limits=False)
    page = await visitors.open("/signin?mode=up&next=/account", url=site.url, **LEAN)

    async def lose_the_answer(route):
        await clients.anonymous(site.url).post("/api/accounts", **route.request.post_data_json)
        await route.abort()

    await page.route("**/api/accounts", lose_the_answer, times=1)
    await fill(page, name="Cabdi Xasan", password=PASSWORD)
    await press(page, "Create an account")
    await expect(page.locator(".field-error")).to_be_visible()
    await press(page, "Create an account")
    first = await page.locator(".account-secret").inner_text()
    await press(page, "I have kept it")
    await press(page, "New recovery code")
    await fill(page, password=PASSWORD)
    await press(page, "Make the code")
    await expect(page.locator(".account-secret")).not_to_have_text(first)

    await Moderation(site.database).ban("Cabdi Xasan", banned=True)
    await expect(page.locator(".header .account-link")).to_have_text("Sign in")
    await page.evaluate(GO_TO, "/signin")
    await page.get_by_role("link", name="Your data (Cabdi Xasan)").click()
    async with page.expect_download():
        await press(page, "Download my data")
    await press(page, "Download my data")
    await expect(page.locator(".toast")).to_contain_text(re.compile("a few times in a row.* min"))
    await expect(page.get_by_role("button", name="Delete my account")).to_be_visible()
    await press(page, "Sign out")
    await expect(page).to_have_url(f"{site.url}/")
    assert await (await page.request.get("/api/me")).json() == {"player": None}
