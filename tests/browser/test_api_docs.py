"""The API's reference page."""


async def test_the_api_reference_reads_well_on_a_phone(visitors, axe):
    page = await visitors.open("/docs", device="phone")
    await page.locator("#import_games").get_by_role("link", name="Imported").click()
    assert "refused" in await page.locator("article:target").inner_text()
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await axe(page)
