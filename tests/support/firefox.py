"""A visitor in the system's Firefox, driven through Marionette, Firefox's own remote control.

Playwright drives only its own patched Firefox. Every call here blocks, so the site has to run in
another process.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from marionette_driver import By, Wait
from marionette_driver.errors import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementException,
    TimeoutException,
)
from marionette_driver.marionette import Marionette

from tests.support.programs import FIREFOX
from tests.support.waiting import TIMEOUT_S

# Marionette's own preferences turn off updates, telemetry and the settings service. These stop the
# rest of Firefox's calls home, and with no DNS it could reach no named host in any case.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    "ui.prefersReducedMotion": 1,
}
_FIND = """const [selector, text] = arguments;
    return [...document.querySelectorAll(selector)]
        .find((element) => element.getClientRects().length && element.innerText.includes(text));
"""
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementException,
)


class Firefox:
    """One browser with an empty profile in `folder`. Each action waits until it can be done."""

    def __init__(self, folder: Path) -> None:
        self._driver = Marionette(
            app="fxdesktop",
            bin=str(FIREFOX.path()),
            port=0,
            headless=True,
            prefs=PREFERENCES,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
        )
        self._driver.start_session()
        self._driver.set_window_rect(width=1280, height=900)

    def close(self) -> None:
        self._driver.cleanup()

    def open(self, url: str) -> None:
        self._driver.navigate(url)

    def forget_site(self) -> None:
        """Leaves the site that is open, as a stranger to it."""
        if self._driver.get_url() != "about:blank":
            self._driver.delete_all_cookies()
            self._driver.execute_script("localStorage.clear()")
        self._driver.navigate("about:blank")

    def find(self, selector: str, text: str = "") -> Any:
        """The first element on show that fits a CSS selector and shows `text`."""
        return self._until(
            lambda: self._driver.execute_script(_FIND, [selector, text]),
            f"{selector} with {text!r}",
        )

    def click(self, selector: str, text: str = "") -> None:
        self._until(lambda: self.find(selector, text).click() or True, f"a click on {selector}")

    def type(self, selector: str, text: str) -> None:
        self.find(selector).send_keys(text)

    def play(self, move: str) -> None:
        self.find(".prompt.active")
        for point in re.findall(r"[a-g]\d", move):
            self.click(f'[data-point="{point}"]')

    def shows(self, position: object) -> None:
        self.find(f'.table-board .board[data-position="{position}"]')

    def _until(self, condition: Callable[[], Any], awaited: str) -> Any:
        wait = Wait(self._driver, timeout=TIMEOUT_S, interval=0.05, ignored_exceptions=_NOT_YET)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            shown = self._driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"Waited for {awaited}, on a page that says:\n{shown}") from None
