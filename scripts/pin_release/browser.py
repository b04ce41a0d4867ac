"""Makes every choice that a browser remembers in the release's pages, and keeps what it stored."""

import tempfile
from pathlib import Path
from typing import Any

from playwright.async_api import async_playwright

from tests.releases import dumps
from tests.releases.browser_choices import COOKIE, Choices
from tests.support.browser import Visitors, launch_chromium
from tests.support.node import Node

from .sites import PinnedSite


async def pin_browser(checkout: Path, site: PinnedSite) -> dict[str, Any]:
    """`site` is the one on SQLite. The browser is Ayaan's."""
    cookies = {COOKIE: str(site.club.ayaan.token)}
    game = site.club.games["reported"]
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/site.sqlite3"
        await dumps.load(site.dump, url, 0)
        with Node(database_url=url, program=[checkout / ".venv/bin/jare"]) as node:
            async with async_playwright() as playwright:
                page = await Visitors(await launch_chromium(playwright), node.url).open(None)
                await page.context.add_cookies(
                    [
                        {"name": name, "value": text, "url": node.url}
                        for name, text in cookies.items()
                    ]
                )
                choices = Choices(page, checkout, game)
                made = await choices.make()
                storage = await page.evaluate("({ ...localStorage })")
                await choices.check(made)
    return {
        "choices": made,
        "game": game,
        "cookies": cookies,
        "storage": dict(sorted(storage.items())),
    }
