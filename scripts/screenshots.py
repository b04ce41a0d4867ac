"""Makes the README's pictures in docs/images/, from a site that it starts.

python -m scripts.screenshots

Install Noto Sans and Noto Serif first, so that the text looks as it does on an Android phone.
"""

import asyncio
import base64
import io
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.async_api import Page, async_playwright

from jare_engine import Position
from tests.support.browser import Visitors, launch_chromium
from tests.support.node import Node

IMAGES = Path(__file__).resolve().parent.parent / "docs/images"
PHONE = {"width": 375, "height": 646}
DESKTOP = {"width": 1220, "height": 646}
# The first review waits for the search to be compiled.
REVIEW_TIMEOUT_MS = 300_000
TO_THE_GAME_PICTURE = """
    d5 d2 b6 e4 a4 d7 c5 g1 c3 d3 g7 e3 c4 f4 d6 f6 d1 g4 a7 a1 b2 b4 f2 e5 xb4 xc4
    a4-b4xg1 g4-g1 b4-c4xd3 d2-d3
"""
STYLE = """
    body { margin: 0; }
    main {
        display: inline-flex; align-items: center; gap: 36px; padding: 40px 44px 48px;
        background: #1f3d3a;
    }
    img { display: block; }
    .phone { width: 375px; border: 10px solid #0f0d0b; border-radius: 36px; }
    .desktop { width: 1220px; border-radius: 14px; }
    .phone, .desktop { box-shadow: 0 0 0 1.5px #5d716c; }
"""


async def visit(visitors: Visitors, device: str, **options: Any) -> Page:
    return await visitors.open(
        None,
        device=device,
        viewport=PHONE if device == "phone" else DESKTOP,
        device_scale_factor=2,
        reduced_motion="reduce",
        service_workers="block",
        **options,
    )


async def post(page: Page, site: str, path: str, **body: Any) -> Any:
    options: dict[str, Any] = {"headers": {"Origin": site}, "fail_on_status_code": True}
    return await (await page.request.post(path, data=body, **options)).json()


async def seat_friends(site: str, white: Page, black: Page) -> str:
    """Gives the id of a game of Shax that both pages have open."""
    for page in white, black:
        await post(page, site, "/api/guests")
    terms = {"variant": "shax", "time_control": {"initial": 600, "increment": 0}}
    game = await post(white, site, "/api/games", opponent="friend", side="white", **terms)
    await post(black, site, f"/api/games/{game['id']}/join")
    for page in white, black:
        await page.goto(f"/game/{game['id']}")
    return str(game["id"])


async def play(white: Page, black: Page, moves: str) -> None:
    position = Position.start("shax")
    for move in moves.split():
        page = white if position.turn == "white" else black
        await page.wait_for_selector(f'.table:has([data-position="{position}"]) .prompt.active')
        await page.locator(".table-rest .move-field input").fill(move)
        await page.keyboard.press("Enter")
        position = position.play(move)
    for page in white, black:
        await page.wait_for_selector(f'[data-position="{position}"]')


async def photograph(page: Page, ready: str) -> bytes:
    await page.wait_for_selector(ready, state="attached")
    await page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    await page.mouse.move(0, 0)
    return await page.screenshot()


async def compose(visitors: Visitors, name: str, screens: list[tuple[str, bytes]]) -> None:
    """Saves screens side by side, each in the frame of its device."""
    page = await visitors.open(None, viewport={"width": 1900, "height": 900})
    pictures = "".join(
        f'<img class="{device}" src="data:image/png;base64,{base64.b64encode(png).decode()}">'
        for device, png in screens
    )
    await page.set_content(f"<style>{STYLE}</style><main>{pictures}</main>")
    picture = Image.open(io.BytesIO(await page.locator("main").screenshot())).convert("RGB")
    # Refining the palette keeps the few gold and red pixels from being lost among the sand's.
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=8)
    small.save(IMAGES / name, optimize=True)
    print(f"{name}: {(IMAGES / name).stat().st_size // 1000} KB")


async def make_pictures(visitors: Visitors, site: str) -> None:
    newcomer = await visit(visitors, "phone")
    await newcomer.goto("/")
    start = await photograph(newcomer, ".home-panels")

    learner = await visit(visitors, "phone", locale="so")
    await learner.goto("/learn/shax")
    await learner.locator(".lesson-steps button", has_text="Irmaan").click()
    await learner.locator(".table-controls button").click()
    lesson = await photograph(learner, ".arrow")

    white, black = await visit(visitors, "desktop"), await visit(visitors, "phone", locale="so")
    game = await seat_friends(site, white, black)
    await play(white, black, TO_THE_GAME_PICTURE)
    await black.get_by_role("button", name="Sheeko").click()
    await black.locator(".chat-phrases button").nth(1).click()
    await black.get_by_role("button", name="Sheeko").click()
    await black.wait_for_selector(".chat", state="detached")
    await white.get_by_role("button", name="Thanks").click()
    await black.wait_for_selector(".unread")
    await black.wait_for_selector(".toast", state="detached")
    await white.locator('[data-point="c4"]').click()
    desktop = await photograph(white, ".destination")
    await black.emulate_media(color_scheme="dark")
    phone = await photograph(black, "[data-theme=dark]")
    await compose(visitors, "game.png", [("desktop", desktop), ("phone", phone)])

    await black.evaluate("""localStorage["jare.settings"] = '{"language":"en","board":"slate"}'""")
    await black.reload()
    dark = await photograph(black, ".prompt")

    await black.get_by_role("button", name="Resign").click()
    await black.get_by_role("dialog").get_by_role("button", name="Resign").click()
    await white.wait_for_selector(".outcome")
    await newcomer.goto(f"/replay/{game}?review=1")
    await newcomer.locator("button.review-turning").click(timeout=REVIEW_TIMEOUT_MS)
    review = await photograph(newcomer, ".arrow")
    await compose(visitors, "phones.png", [("phone", png) for png in (start, lesson, dark, review)])


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with Node(workers=1) as node:
        async with async_playwright() as playwright:
            browser = await launch_chromium(playwright)
            await make_pictures(Visitors(browser, node.url), node.url)
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
