"""The API's reference page."""

from playwright.async_api import expect


async def test_the_api_reference_shows_every_route_from_our_own_files(visitors, node, axe):
    page = await visitors.open(None, device="phone")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto("/docs")
    paths = (await (await page.request.get("/openapi.json")).json())["paths"]
    await expect(page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))

    route = page.locator(".opblock", has=page.locator("[data-path='/api/guests']"))
    await route.get_by_role("button").first.click()
    await route.get_by_role("button", name="Try it out").click()
    await route.get_by_role("button", name="Execute").click()
    await expect(route.locator(".live-responses-table")).to_contain_text('"token"')
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360
    assert all(url.startswith(node.url) for url in fetched)
    await axe(page)
