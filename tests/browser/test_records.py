import re
import secrets
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.async_api import expect

from jare_engine.records import MAX_FILE_BYTES
from jare_server.games import commands
from tests.browser.study import assert_usable, assert_usable_in_both_themes, caption
from tests.browser.table import LEAN, button, position_after, shows
from tests.support.games import WHITE_WINS_MORRIS3, Match, Table

WINDOWS_RECORD = Path(__file__).parents[1] / "engine/records/samples/windows.pgn"
PICTURE = Path(__file__).parents[2] / "web_client/public/icon-192.png"
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def rows(page):
    return page.locator(".game-row")


async def upload(page, data):
    async with page.expect_file_chooser() as chooser:
        await page.locator(".import-drop button").click()
    await (await chooser.value).set_files({"name": "a.pgn", "mimeType": "", "buffer": data})


async def test_the_archive_is_searched_and_paged(visitors, clients, node, axe):
    player = await clients.account(node.url, f"Ayaan{secrets.token_hex(4)}")
    rival = await clients.guest(node.url)
    games = []
    for white, black in [(rival, player), (player, rival), (player, rival)]:
        match = await Match.between(white, black, "morris3")
        await match.play(*WHITE_WINS_MORRIS3)
        games.append(f"/replay/{match.id}")

    page = await visitors.open(None, device="phone", **LEAN)
    # Short pages, so that three games need two.
    await page.route(
        re.compile(r"/api/games\?"),
        lambda route: route.continue_(url=f"{route.request.url}&limit=2"),
    )
    await page.goto("/archive")
    await page.get_by_label("Player").fill(player.name)
    await page.keyboard.press("Enter")
    await expect(page).to_have_url(re.compile(f"player={player.name}$"))
    await expect(rows(page)).to_have_count(2)
    await button(page, "Show more").click()
    await expect(rows(page)).to_have_count(3)
    links = await rows(page).evaluate_all("all => all.map(row => row.pathname)")
    assert links == games[::-1]
    await expect(button(page, "Show more")).to_have_count(0)

    await button(page, "Filters").click()
    await assert_usable_in_both_themes(page, axe)
    await page.get_by_label("Result").select_option("Lost")
    await expect(rows(page)).to_have_count(1)
    await page.get_by_label("Variant").select_option("Shax")
    await expect(page.get_by_text("No games match")).to_be_visible()
    await page.go_back()
    await expect(rows(page)).to_have_count(1)
    await page.get_by_label("From").fill(str(datetime.now(UTC).date() + timedelta(days=2)))
    await expect(page.get_by_text("No games match")).to_be_visible()
    await page.go_back()
    await page.reload()
    await rows(page).click()
    await page.wait_for_url(f"**{games[0]}")


async def test_a_file_is_sent_as_its_bytes_and_each_refusal_is_shown(visitors, axe):
    page = await visitors.open("/import", device="phone", **LEAN)
    await upload(page, WINDOWS_RECORD.read_bytes() + b'\r\n[White "Idil"]\r\n1. d6 d6 *')
    await expect(page.get_by_role("heading", level=2)).to_have_text(
        "1 game imported · 1 game refused"
    )
    reason = "Game 2, move 1: Black's d6 is against the rules. d6 is taken."
    await expect(page.get_by_text(reason)).to_be_in_viewport()
    await expect(rows(page)).to_contain_text("Jürgen")
    await assert_usable_in_both_themes(page, axe)
    await rows(page).click()
    await page.get_by_text("From the record").click()
    await expect(page.get_by_text("Club night")).to_be_visible()
    await assert_usable(page, axe)
    await page.go_back()
    await expect(rows(page)).to_have_count(1)


async def test_one_pasted_or_dropped_game_leads_straight_to_its_replay(visitors):
    page = await visitors.open("/import", **LEAN)
    await page.get_by_label("Variant").select_option("Shax")
    await page.get_by_label("Paste the moves").fill("1. D6 a1 2. b6 a4")
    await button(page, "Import").click()
    await shows(page, position_after("shax", ["d6", "a1", "b6", "a4"]))
    await expect(page.locator(".replay-facts")).to_contain_text("Imported, and not rated")

    await page.get_by_role("link", name="Analyse").click()
    await expect(page).to_have_url(re.compile(re.escape("limits=off&moves=d6+a1+b6+a4&at=4")))
    await page.goto("/import")
    await expect(button(page, "Choose a file")).to_be_visible()
    await page.evaluate(DROP, ["game.txt", "Variant: morris3\n" + " ".join(WHITE_WINS_MORRIS3)])
    await expect(caption(page)).to_contain_text("White wins")


async def test_a_refused_file_is_explained_in_the_readers_language(visitors):
    visitors.allow_errors("status of 4.*/api/imports")
    page = await visitors.open("/import", locale="so", **LEAN)
    await upload(page, PICTURE.read_bytes())
    await expect(page.get_by_role("alert")).to_contain_text("Kaasi ma aha fayl qoraal ah.")
    await page.evaluate(f"({DROP})(['big.pgn', ' '.repeat({MAX_FILE_BYTES + 1})])")
    await expect(page.get_by_role("alert")).to_contain_text(f"tahay {MAX_FILE_BYTES >> 20} MB")
    await upload(page, b"1. d6 banana *\n1. g7 c3 2. g4 b6 3. g1")
    await expect(page.locator(".import-refused li")).to_have_text(
        [
            "Ciyaarta 1, tallaabada 1: \u201cbanana\u201d tallaabo ma aha.",
            re.compile("^Ciyaarta 2, tallaabada 3: Tallaabada g1 ee Caddaan .*jare.*dooro Shax.$"),
        ]
    )


async def test_a_sanmill_position_is_drawn_and_analysed(visitors):
    ours = "W../.../..W/.B..../.../.../... b 7 8 - - 0"
    sanmill = "*O******/******@*/*******O b p p 2 7 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes"
    page = await visitors.open("/analysis?variant=morris9&setup=1", **LEAN)
    await page.get_by_label("Position as text").fill(sanmill)
    await shows(page, ours)
    await button(page, "Analyse").click()
    await expect(page.get_by_label("Position as text")).to_have_count(0)
    await shows(page, ours)


async def test_the_start_of_a_name_and_dates_in_either_order_find_the_game(site, visitors, clients):
    visitors.allow_errors("status of 404")
    cabdi, caasha = [await clients.account(site.url, name) for name in ("Cabdi Xasan", "Caasha")]
    # It is still 3 December in Chicago.
    at = int(datetime(2025, 12, 4, 3, tzinfo=UTC).timestamp()) * 1000
    table = Table(at=at, white=cabdi.id, black=caasha.id).play("a1", "a4")
    table.do(commands.Resign(caasha.id))
    await table.store(site.database)
    page = await visitors.open(
        "/archive?player=ca", url=site.url, timezone_id="America/Chicago", **LEAN
    )
    await button(page, "Caasha").click()
    await expect(rows(page)).to_have_count(1)
    await page.get_by_label("Player").fill("cab")
    await expect(page.locator("datalist option")).to_have_attribute("value", "Cabdi Xasan")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Player")).to_have_value("Cabdi Xasan")
    await page.get_by_label("To", exact=True).fill("2025-12-01")
    await expect(page.get_by_text("No games match")).to_be_visible()
    await page.get_by_label("From").fill("2025-12-03")
    await expect(page.get_by_text("From is after To")).to_be_visible()
    await expect(rows(page)).to_have_count(1)
