"""Visitors in the system's Chromium, whose pages must run without errors."""

import re
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, BrowserContext, ConsoleMessage, Page, Playwright

from tests.support.programs import CHROMIUM
from tests.support.waiting import TIMEOUT_S

AXE_SOURCE = Path(__file__).parents[2] / "web_client/node_modules/axe-core/axe.min.js"
DEVICES: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
# Each new window would load the address bar's own pages and a spare renderer, which doubles the
# cost of a short test. The flag replaces Playwright's, so its features follow ours.
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup SpareRendererForSitePerProcess
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
    AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
    NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
"""


async def launch_chromium(playwright: Playwright) -> Browser:
    # Playwright's own flags already turn off updates, sync and background networking.
    features = f"--disable-features={','.join(UNWANTED_FEATURES.split())}"
    return await playwright.chromium.launch(
        executable_path=CHROMIUM.path(), args=["--disable-gpu", "--disable-quic", features]
    )


class Visitors:
    """Opens pages that share no cookies or storage, and collects their errors."""

    def __init__(self, browser: Browser, url: str) -> None:
        self._browser = browser
        self._url = url
        self._contexts: list[BrowserContext] = []
        self._errors: list[str] = []
        self._allowed: list[str] = []

    async def open(
        self,
        path: str | None = "/",
        *,
        device: str = "desktop",
        url: str | None = None,
        **options: Any,
    ) -> Page:
        """A new visitor's page at `path`, or a blank one for None.

        `url` names another site. Options such as `locale` and `color_scheme` go to Playwright's
        `new_context`. For a second tab of the same visitor, use `page.context.new_page()`.
        """
        defaults = {"base_url": url or self._url, "locale": "en-GB", **DEVICES[device]}
        context = await self._browser.new_context(**defaults | options)
        self._contexts.append(context)
        context.set_default_timeout(TIMEOUT_S * 1000)
        context.on("console", self._note_console_message)
        context.on("weberror", lambda event: self._errors.append(f"Uncaught: {event.error}"))
        page = await context.new_page()
        if path is not None:
            await page.goto(path)
        return page

    def allow_errors(self, *patterns: str) -> None:
        """Let errors pass in which one of these regular expressions is found."""
        self._allowed += patterns

    def unexpected_errors(self) -> list[str]:
        return [
            error
            for error in self._errors
            if not any(re.search(pattern, error) for pattern in self._allowed)
        ]

    async def close(self) -> None:
        for context in self._contexts:
            await context.close()

    def _note_console_message(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


async def assert_accessible(page: Page) -> None:
    """Fail on anything that axe-core's default rules find on the page as it is now."""
    # Evaluating goes through the debugger, to which the content security policy does not apply.
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE_SOURCE.read_text() + "\n;undefined")
    # Preloading would fetch the style sheets again, in a way that a policy may refuse.
    violations = await page.evaluate(
        "axe.run({preload: false, resultTypes: ['violations']}).then(found => found.violations)"
    )
    problems = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    assert not problems, f"{page.url} is not accessible:\n" + "\n".join(problems)
