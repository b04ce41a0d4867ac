"""A browser that last met a release is still signed in, and still has its player's choices."""

import pytest

from tests.releases import dumps
from tests.releases.browser_choices import Choices
from tests.releases.pinned import RELEASES, ROOT
from tests.support.browser import Visitors


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.commit)
async def test_what_a_release_stored_in_the_browser_still_counts(
    release, browser, sqlite_url, start_node
):
    await dumps.restore(release, "sqlite", sqlite_url)
    node, stored = start_node(database_url=sqlite_url), release.json("browser.json")
    entries = [{"name": name, "value": text} for name, text in stored["storage"].items()]
    state = {"cookies": [], "origins": [{"origin": node.url, "localStorage": entries}]}
    visitors = Visitors(browser, node.url)
    try:
        page = await visitors.open(None, storage_state=state)
        await page.context.add_cookies(
            [
                {"name": name, "value": text, "url": node.url}
                for name, text in stored["cookies"].items()
            ]
        )
        await Choices(page, ROOT, stored["game"]).check(stored["choices"])
    finally:
        await visitors.close()
