"""Going on from the last board of a game that has ended."""

from playwright.async_api import expect

from jare_server.games import commands
from jare_server.runtime.database import Database, database_time
from jare_server.runtime.ids import new_id
from tests.browser.layout import assert_fits
from tests.browser.table import LEAN, button, create_game, post, prompt, shows, tap
from tests.support.games import Table

LAST_PIECE = "BWB/BWW/WBW/WWBBBW/WBB/WWB/WB. b 0 1 - - 0"


async def test_after_a_draw_with_no_jare_both_can_agree_to_play_on(visitors):
    white, black = [await visitors.open(None, device="phone", **LEAN) for _ in range(2)]
    game_id = await create_game(white, "shax", "friend", position=LAST_PIECE)
    await post(black, "/api/guests")
    await post(black, f"/api/games/{game_id}/join")
    for page in (white, black):
        await page.goto(f"/game/{game_id}")
        await expect(page.locator(".question")).to_contain_text("draw")
    await tap(black, "g1")
    await button(white, "Play on").click()
    await expect(black.locator(".question")).to_contain_text("Play on from here")
    await assert_fits(black)
    await button(black, "Accept").click()
    for page in (white, black):
        await expect(page.locator(".game-terms")).to_contain_text("Shax, traditional")
    await tap(black, "a1")
    await shows(white, "BWB/BWW/WBW/WWBBBW/WBB/WWB/.BB w 0 0 r2 - 0")


async def test_a_game_that_the_computer_resigned_can_be_played_out(visitors, node):
    page = await visitors.open(None, device="phone", **LEAN)
    player = (await post(page, "/api/guests"))["player"]["id"]
    database = Database(f"sqlite:///{node.data_dir / 'jare.sqlite3'}")
    async with database.read() as connection:
        now = await database_time(connection)
    table = Table(id=new_id(), at=now, source="computer", white=player, black="computer", level=5)
    table.play("d6", "a1").do(commands.Resign("computer"))
    await table.store(database)
    await database.close()

    await page.goto(f"/game/{table.game.id}")
    await expect(prompt(page)).to_contain_text("You win")
    await button(page, "Play it out").click()
    await expect(page.locator(".prompt.active")).to_be_visible()
    game = await (await page.request.get(f"/api/games/{page.url.rsplit('/', 1)[1]}")).json()
    assert game["start_position"] == str(table.game.position)
    assert (game["white"]["id"], game["black"]["level"]) == (player, 5)
