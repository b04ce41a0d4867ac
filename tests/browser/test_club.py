"""An organiser runs the club from a phone."""

from playwright.async_api import expect

from tests.browser.layout import fit_faults
from tests.browser.table import LEAN, post
from tests.support.admin import new_moderator, run
from tests.support.games import Match
from tests.support.rated import PASSWORD

NAME = "<i>Naadiga</i> Shaxda ee Gobolka Banaadi"


async def moderators_phone(visitors, clients, site, database_url):
    await new_moderator(clients, site.url, database_url)
    page = await visitors.open(None, url=site.url, device="phone", **LEAN)
    await post(page, "/api/sessions", name="Hodan", password=PASSWORD)
    await page.goto("/account")
    await page.get_by_role("link", name="Moderation").click()
    return page


async def test_a_moderator_reads_a_report_bans_lifts_and_closes(
    sqlite_url, site, visitors, clients, axe
):
    match = await Match.of_guests(clients, site.url)
    rude, hurt = match.clients.values()
    await match.white.send("say", game=match.id, text="<b>rude</b> words")
    await match.black.expect("said")
    await hurt.post("/api/reports", player=rude.id, reason="abuse", game=match.id, text="Look")
    page = await moderators_phone(visitors, clients, site, sqlite_url)

    async def act(action, reason):
        await page.get_by_role("button", name=action, exact=True).click()
        await page.get_by_label("Why?").fill(reason)
        await page.get_by_role("dialog").get_by_role("button", name=action, exact=True).click()
        await expect(page.get_by_role("dialog")).to_be_hidden()

    await expect(page.locator(".moderation-chat")).to_contain_text("<b>rude</b> words")
    await expect(page.locator(".game-row")).to_have_attribute("href", f"/game/{match.id}")
    await axe(page)
    assert not await fit_faults(page)
    await act("Mute", "insults")
    await act("Ban", "threats")
    assert (await rude.http.get("/api/me")).json()["code"] == "banned"
    await act("Close report", "settled")
    await expect(page.get_by_text("No reports here")).to_be_visible()

    await page.get_by_role("tab", name="Players").click()
    await act("Lift ban", "apologised")
    await act("Lift mute", "served")
    await expect(page.get_by_text("Nobody is muted or banned")).to_be_visible()
    await page.get_by_role("tab", name="Log").click()
    reasons = ["served", "apologised", "settled", "threats", "insults", "elected"]
    await expect(page.locator(".moderation-log blockquote")).to_have_text(reasons)


async def test_a_newcomer_finds_the_clubs_own_site_and_joins_by_its_link(
    sqlite_url, site, visitors, clients, axe
):
    page = await moderators_phone(visitors, clients, site, sqlite_url)
    await page.get_by_role("tab", name="Invites").click()
    await page.get_by_role("button", name="New invitation").click()
    await page.get_by_role("button", name="Make the link").click()
    link = await page.locator(".moderation-link").inner_text()
    await page.get_by_role("tab", name="Club").click()
    await page.get_by_label("The club's name").fill(NAME)
    await page.get_by_label("Welcome line").fill("Soo dhowow")
    await page.get_by_label("Contact").fill("+252 61 0000000")
    await page.get_by_label("Default language").select_option("so")
    await page.get_by_label("Default game").select_option("morris9")
    await page.get_by_label("Sign-up by invitation only").check()
    await axe(page)
    await page.get_by_role("button", name="Save").click()
    await expect(page.locator(".brand")).to_have_text(NAME)

    newcomer = await visitors.open(None, url=site.url, device="phone", **LEAN)
    asked = []
    newcomer.on("request", lambda request: asked.append(request.url))
    await newcomer.goto("/")
    await expect(newcomer.locator(".home-welcome")).to_have_text("Soo dhowow")
    await expect(newcomer.locator("html")).to_have_attribute("lang", "so")
    await expect(newcomer.locator("a[href='/rules/morris9']")).to_be_visible()
    await expect(newcomer.locator("a[href='tel:+252610000000']")).to_be_visible()
    assert (await newcomer.title()).endswith(NAME)
    assert not [url for url in asked if "/api/club" in url or "/assets/en-" in url]
    assert not await fit_faults(newcomer)

    await newcomer.goto("/signin?mode=up")
    await expect(newcomer.get_by_role("link", name="Marti ahaan u ciyaar")).to_be_visible()
    await newcomer.goto(link)
    await newcomer.locator("[name=name]").fill("Ayaan")
    await newcomer.locator("[name=password]").fill(PASSWORD)
    await newcomer.locator("[type=submit]").click()
    await expect(newcomer.locator(".account-secret")).to_be_visible()
    assert "used up, 1 of 1" in await run(sqlite_url, "invitations")
