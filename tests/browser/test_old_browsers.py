"""What Chromium can show of older browsers and of WebKit, by losing what they lack."""

from collections import Counter

from playwright.async_api import expect

from tests.browser.table import LEAN, create_game, moves, tap


async def test_a_game_is_played_in_the_oldest_chrome_with_each_file_fetched_once(visitors):
    page = await visitors.open(None, device="phone", **LEAN)
    await page.add_init_script("delete Array.prototype.at; delete String.prototype.at;")
    fetched = Counter()
    page.on("request", lambda request: fetched.update([request.url]))
    game = await create_game(page, "shax", "self")
    await page.goto(f"/game/{game}")
    await tap(page, "d6")
    await expect(moves(page)).to_have_count(1)
    await expect(page.locator("#too-old")).to_be_hidden()
    # WebKit would fetch a preloaded address again.
    await expect(page.locator("link[rel=preload]")).to_have_count(0)
    assert any(url.endswith(f"/api/games/{game}") for url in fetched)
    assert {count for url, count in fetched.items() if not url.endswith("/icon.svg")} == {1}


async def test_an_older_browser_is_told_so_in_both_languages(visitors):
    page = await visitors.open(None, device="phone", **LEAN)
    await page.add_init_script("delete window.HTMLDialogElement;")
    await page.goto("/")
    for language, words in {"en": "too old", "so": "duugoobay"}.items():
        notice = page.locator(f"#too-old [lang={language}]")
        await expect(notice).to_be_in_viewport(ratio=1)
        await expect(notice).to_contain_text(words)
        await expect(notice).to_contain_text("Chrome 88, Firefox 98, Safari 15.4")
