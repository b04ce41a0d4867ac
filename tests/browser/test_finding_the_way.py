"""Going Back, links to a section, and pages that cannot reach the server."""

import pytest
from playwright.async_api import expect

from tests.browser.table import LEAN, button, post
from tests.support.games import WHITE_WINS_MORRIS3

AT_HEIGHT = "([selector, y]) => document.querySelector(selector)?.getBoundingClientRect().y === y"


async def test_back_from_the_51st_game_returns_to_its_row(visitors):
    page = await visitors.open("/learn", device="phone", **LEAN)
    await post(page, "/api/guests")
    records = [
        f'[Variant "morris3"] [White "Player {number}"]\n{" ".join(WHITE_WINS_MORRIS3)} 1-0'
        for number in range(55)
    ]
    upload = "body => fetch('/api/imports', {method: 'POST', body}).then(answer => answer.ok)"
    assert await page.evaluate(upload, "\n\n".join(records))
    await page.goto("/games")
    rows = page.locator(".game-row")
    for count in (40, 55):
        await button(page, "Show more").click()
        await expect(rows).to_have_count(count)
    row = rows.nth(50)
    await row.scroll_into_view_if_needed()
    place = [f"a[href='{await row.get_attribute('href')}']", (await row.bounding_box())["y"]]
    await row.click()
    await expect(page.locator(".replay")).to_be_visible()
    assert await page.evaluate("scrollY") == 0
    await page.go_back()
    await page.wait_for_function(AT_HEIGHT, arg=place)

    # A new visit to the list starts afresh.
    await page.get_by_role("link", name="Jare").click()
    await button(page, "Menu").click()
    await page.get_by_role("dialog").get_by_role("link", name="My games").click()
    await expect(rows).to_have_count(20)


async def test_a_link_to_a_section_opens_it_and_back_returns_from_it(visitors):
    page = await visitors.open("/rules/shax#history", device="phone", **LEAN)
    await expect(page.locator("#history h2")).to_be_in_viewport(ratio=1)
    await page.locator("a[href='#tips']").click()
    await expect(page.locator("#tips h2")).to_be_in_viewport(ratio=1)
    await page.go_back()
    await expect(page.locator("a[href='#tips']")).to_be_in_viewport()


@pytest.mark.parametrize("path", ["/games", "/account"])
async def test_a_page_that_cannot_learn_who_is_here_offers_to_try_again(visitors, path):
    visitors.allow_errors("net::ERR_")
    page = await visitors.open(None, device="phone", **LEAN)
    await page.route("**/api/**", lambda route: route.abort())
    await page.route_web_socket("**/ws", lambda socket: None)
    await page.goto(path)
    await expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("did not work")
    await page.unroute("**/api/**")
    await button(page, "Try again").click()
    await expect(page.get_by_role("main").locator(".loading, [role=alert]")).to_have_count(0)
    await expect(page.get_by_role("heading", level=1)).to_be_visible()
