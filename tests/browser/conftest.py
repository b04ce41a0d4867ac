"""One Chromium and one site for the session. JARE_STATIC_DIR serves another build of the client."""

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser import Visitors, assert_accessible, launch_chromium
from tests.support.node import Node
from tests.support.waiting import TIMEOUT_S, eventually

expect.set_options(timeout=TIMEOUT_S * 1000)


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        chromium = await launch_chromium(playwright)
        yield chromium
        await chromium.close()


@pytest.fixture(scope="session")
async def shared_node():
    with Node(workers=1) as running:
        await eventually(lambda: "the computer is ready" in running.log(), timeout_s=150)
        yield running


@pytest.fixture
def node(shared_node, show_log_on_failure):
    """The site that all browser tests share. To kill one, use `start_node`."""
    show_log_on_failure(shared_node)
    return shared_node


@pytest.fixture
async def visitors(browser, node):
    opened = Visitors(browser, node.url)
    yield opened
    await opened.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fails a test whose pages reported errors.

    Teardown would be too late: a site may stop first, and an open page then fails to reconnect.
    """
    result = yield
    if opened := item.funcargs.get("visitors"):
        errors = opened.unexpected_errors()
        assert not errors, "The pages reported errors:\n" + "\n".join(errors)
    return result


@pytest.fixture
def axe():
    """`await axe(page)` fails on any accessibility violation."""
    return assert_accessible
