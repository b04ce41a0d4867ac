"""The choices that a browser remembers: how a player makes each, and how a page shows it.

Pinning makes them all in the release's own pages, and keeps what that left in the browser. The
test hands that to today's pages. Controls are found by the words of the client in use, so a
change of markup or wording means a change here, and none to a fixture.
"""

import json
from collections.abc import AsyncIterator
from functools import reduce
from pathlib import Path
from typing import Literal, NamedTuple

from playwright.async_api import Locator, Page, expect

from tests.support.waiting import TIMEOUT_S

COOKIE = "jare_token"
VARIANT = "morris12"
# The lesson's first step is done by placing a piece here.
LESSON_POINT = "d6"
WAYS = {"friend": "3+2", "stranger": "10+5", "computer": "5+3", "self": "10+5", "challenge": "3+2"}


class Toggle(NamedTuple):
    """A checkbox or a radio button, and the state that is not its default."""

    name: str
    control: Locator
    checked: bool


class Choices:
    """`game` is a finished game of the signed-in player's against another person."""

    def __init__(self, page: Page, checkout: Path, game: str) -> None:
        self._page = page
        self._game = game
        self._words = json.loads((checkout / "web_client/i18n/so.json").read_text("utf-8"))

    async def make(self) -> list[str]:
        """Makes every choice, and gives their names."""
        page = self._page
        await page.goto(f"/?variant={VARIANT}")
        await page.get_by_role("button", name="Settings").click()
        await page.get_by_role("radio", name="Soomaali").dispatch_event("click")
        await expect(page.locator("html")).to_have_attribute("lang", "so")
        made = ["language", "variant", "lesson"]
        async for name, control, checked in self._toggles():
            await expect(control).to_be_checked(checked=not checked)
            await control.dispatch_event("click")
            await expect(control).to_be_checked(checked=checked)
            made.append(name)
        await page.goto("/learn/shax")
        await page.wait_for_selector(".point.open")
        await page.locator(f'[data-point="{LESSON_POINT}"]').dispatch_event("click")
        await page.wait_for_function("() => Object.keys(localStorage).join().includes('lesson')")
        return made

    async def check(self, made: list[str]) -> None:
        """Fails unless the pages show each of these choices."""
        page, timeout = self._page, TIMEOUT_S * 1000
        await page.goto("/")
        await expect(page.locator("html")).to_have_attribute("lang", "so", timeout=timeout)
        heading = page.get_by_role("heading", name=self._word(f"variants.{VARIANT}"))
        await expect(heading.first).to_be_visible(timeout=timeout)
        seen = {"language", "variant", "lesson"}
        async for name, control, checked in self._toggles():
            if name in made:
                await expect(control, name).to_be_checked(checked=checked, timeout=timeout)
                seen.add(name)
        await page.goto("/learn")
        resume = page.get_by_role("link", name=self._word("learn.resume"), exact=True)
        await expect(resume).to_have_attribute("href", "/learn/shax", timeout=timeout)
        assert seen == set(made)

    async def _toggles(self) -> AsyncIterator[Toggle]:
        """Brings each on screen in turn."""
        page = self._page
        await page.goto("/")
        yield Toggle("rated", self._control("checkbox", "common.rated"), False)
        await self._press("settings.title")
        yield Toggle("theme", self._control("radio", "settings.themes.dark"), True)
        yield Toggle("board", self._control("radio", "settings.boards.slate"), True)
        for name in ("sound", "vibration", "coordinates"):
            yield Toggle(name, self._control("checkbox", f"settings.{name}"), False)
        for way, clock in WAYS.items():
            await page.keyboard.press("Escape")
            if way == "challenge":
                await page.goto("/?challenge=Bile")
            else:
                await self._press(f"lobby.ways.{way}.name")
            yield Toggle(f"clock.{way}", page.get_by_role("radio", name=clock, exact=True), True)
        await page.goto(f"/game/{self._game}")
        yield Toggle("muted", self._control("checkbox", "chat.mute"), True)
        await page.goto(f"/replay/{self._game}")
        await self._press("game.more")
        yield Toggle("pace", self._control("radio", "replay.paces.fast"), True)
        await page.goto("/analysis")
        yield Toggle("engine", self._control("checkbox", "analysis.engine"), False)

    def _word(self, key: str) -> str:
        return str(reduce(dict.__getitem__, key.split("."), self._words))

    def _control(self, role: Literal["checkbox", "radio"], key: str) -> Locator:
        return self._page.get_by_role(role, name=self._word(key), exact=True)

    async def _press(self, key: str) -> None:
        await self._page.get_by_role("button", name=self._word(key)).first.click()
