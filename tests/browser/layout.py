"""Checks of a page's layout on small screens, for any page.

places = await places_on_each_screen(page)
...  # make a notice appear
await assert_undisturbed(page, places, ".notice")
"""

from playwright.async_api import expect

from tests.browser.table import resize

SCREENS = [(360, 640), (375, 553), (640, 360), (768, 1024)]
NEWS = ".toast, .notice, .folded-notices, .waiting-pill, .question, .chat"
NEVER_COVERED = ".board, .clock, .prompt, .move-tree, a, button, input, select, textarea"
NEVER_MOVED = ".board, .clock, .prompt:not(.outcome), .tools > .button, .header > .button"
HOLDS_TEXT = ".toast, .notice, .question, .chat, .prompt, .badge, .button, .chat-line, .hand"

_HELPERS = """
    const name = (part) => `${part.className || part.tagName} "${part.textContent.slice(0, 30)}"`;
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility({ visibilityProperty: true }));
    const meet = (a, b) => ({
        left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
        top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
    });
    // What is left of an element's box once the lists that it scrolls in have cut it.
    const seen = (part) => {
        let box = part.getBoundingClientRect();
        for (let up = part.parentElement; up !== document.body; up = up.parentElement)
            if (getComputedStyle(up).overflowY !== "visible")
                box = meet(box, up.getBoundingClientRect());
        return box;
    };
"""
_COVERED = """
    return shown(news).flatMap((over) => shown(parts)
        .filter((part) => !over.contains(part))
        .filter((part) => {
            const { left, right, top, bottom } = meet(seen(over), seen(part));
            return right - left > 1 && bottom - top > 1;
        })
        .map((part) => `${name(over)} covers ${name(part)}`));
"""
_SPILT = """
    return shown(parts)
        .filter((part) => part.scrollWidth > part.clientWidth + 1
            || part.scrollHeight > part.clientHeight + 3
            || part.getBoundingClientRect().right > width + 1)
        .map((part) => `${name(part)} does not fit`);
"""
_CUT = """
    return shown(parts)
        .filter((part) => part.scrollWidth > part.clientWidth + 1 && part.clientWidth < 60)
        .map((part) => `${name(part)} is cut to ${part.clientWidth} px`);
"""
_PLACES = """
    return shown(parts).map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [part.classList[0], ...[x, y, width, height].map(Math.round)];
    });
"""


async def _measure(page, body, **values):
    return await page.evaluate(f"({{ {', '.join(values)} }}) => {{ {_HELPERS} {body} }}", values)


async def layout_faults(page):
    """What news covers, and what does not fit."""
    return await _measure(page, _COVERED, news=NEWS, parts=NEVER_COVERED) + await fit_faults(page)


async def fit_faults(page):
    """What spills out of its box, names cut too short to read, and any sideways scrolling."""
    width = page.viewport_size["width"]
    faults = await _measure(page, _SPILT, parts=HOLDS_TEXT, width=width)
    faults += await _measure(page, _CUT, parts=".player-name b")
    if await page.evaluate("document.documentElement.scrollWidth") > width:
        faults.append("the page scrolls sideways")
    return faults


async def assert_fits(page):
    faults = await layout_faults(page)
    assert not faults, (page.viewport_size, faults)


async def places(page):
    """Where the things that a finger aims at are, with the page scrolled to its top."""
    await page.evaluate("scrollTo(0, 0)")
    return await _measure(page, _PLACES, parts=NEVER_MOVED)


async def places_on_each_screen(page, screens=SCREENS):
    found = {}
    for screen in screens:
        await resize(page, *screen)
        await assert_fits(page)
        found[screen] = await places(page)
    return found


async def assert_undisturbed(page, before, news, *, renew=None):
    """On each screen, `news` is in full view, covers nothing and has moved nothing.

    `before` is from `places_on_each_screen`. `renew` brings back news that leaves by itself.
    """
    for screen, expected in before.items():
        await resize(page, *screen)
        await page.evaluate("scrollTo(0, 0)")
        if renew:
            renew()
        await expect(page.locator(news), str(screen)).to_be_in_viewport(ratio=0.99)
        await assert_fits(page)
        found = await places(page)
        assert found == expected, (screen, [place for place in found if place not in expected])
