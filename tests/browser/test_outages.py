"""What a player sees when a node dies, the database stops, or a new release goes out."""

import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from playwright.async_api import expect

from jare_server.runtime.settings import Settings
from scripts.web_client import node_program
from tests.browser.table import (
    BLITZ,
    LEAN,
    button,
    create_game,
    moves,
    position_after,
    prompt,
    shows,
    tap,
)
from tests.support.node import Node
from tests.support.proxy import CONFIGURATION, Proxy
from tests.support.waiting import eventually

CLIENT = Path(__file__).parents[2] / "web_client"
NO_SERVER = ("WebSocket connection", "net::ERR_")
HAS_WORKER = "navigator.serviceWorker.controller !== null"
LACKS_CACHE = "async (name) => !(await caches.has(name))"
HAS_NEXT_WORKER = """async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    const copies = await caches.keys();
    return copies.length === 2 && !installing && !waiting && active.state === "activated";
}"""
# The worker fetches the whole site, a file at a time.
OFFLINE_COPY_S = 60


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build of the client with one line added, which renames its scripts."""
    source = tmp_path_factory.mktemp("release") / "web_client"
    shutil.copytree(CLIENT, source, ignore=shutil.ignore_patterns("node_modules"))
    (source / "node_modules").symlink_to(CLIENT / "node_modules")
    (source.parent / "engine").symlink_to(CLIENT.parent / "engine")
    with (source / "main.tsx").open("a") as main:
        main.write('document.documentElement.dataset.release = "next";\n')
    subprocess.run(
        [node_program(), "build/build.mjs", "--outdir", "../static"], cwd=source, check=True
    )
    return source.parent / "static"


@pytest.fixture
def static_dir(tmp_path):
    return shutil.copytree(Settings().static_dir, tmp_path / "static")


def deploy(release, static_dir):
    shutil.rmtree(static_dir)
    shutil.copytree(release, static_dir)


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


async def open_game(visitors, url, **options):
    """A game on one device whose clock is running, and the server has said so."""
    page = await visitors.open(None, device="phone", url=url, **LEAN | options)
    await page.goto(f"/game/{await create_game(page, 'shax', 'self', time_control=BLITZ)}")
    for move in "d6", "b4":
        await tap(page, move)
    await expect(page.locator("[data-side=white] .clock.running")).to_be_visible()
    return page


async def test_a_move_outlives_a_killed_server_and_the_page_then_takes_the_new_release(
    visitors, start_node, static_dir, next_release
):
    visitors.allow_errors(*NO_SERVER)
    node = await asyncio.to_thread(start_node, env={"JARE_STATIC_DIR": os.fspath(static_dir)})
    page = await open_game(visitors, node.url, service_workers="allow")
    await eventually(lambda: page.evaluate(HAS_WORKER), timeout_s=OFFLINE_COPY_S)
    [old_copy] = await page.evaluate("caches.keys()")

    node.kill()
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    await tap(page, "f4")
    await expect(prompt(page)).to_have_text("Sending your move…")
    deploy(next_release, static_dir)
    await asyncio.to_thread(node.restart)
    await expect(page.locator(".prompt.active")).to_contain_text("Black: Place")

    # The game is not interrupted: the page asks.
    await expect(page.locator("html")).not_to_have_attribute("data-release", "next")
    await expect(button(page, "New version: reload")).to_be_visible()
    other = await page.context.new_page()
    await other.goto("/learn")
    await expect(other.locator("html")).to_have_attribute("data-release", "next")

    # The old release's files have left the server, and its worker has been replaced.
    await eventually(lambda: page.evaluate(HAS_NEXT_WORKER), timeout_s=OFFLINE_COPY_S)
    await other.close()
    await button(page, "Rules").click()
    await expect(page.get_by_role("dialog").locator(".board").first).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(page.locator("html")).not_to_have_attribute("data-release", "next")

    await button(page, "New version: reload").click()
    await expect(page.locator("html")).to_have_attribute("data-release", "next")
    await shows(page, position_after("shax", ["d6", "b4", "f4"]))
    await eventually(lambda: page.evaluate(LACKS_CACHE, old_copy), timeout_s=OFFLINE_COPY_S)
    node.kill()
    await page.goto("/rules/shax")
    await expect(page.locator(".board").first).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("data-release", "next")


async def test_an_open_page_goes_back_with_a_restored_backup_and_plays_on(
    visitors, start_node, tmp_path
):
    visitors.allow_errors(*NO_SERVER)
    node = await asyncio.to_thread(start_node)
    page = await open_game(visitors, node.url)
    database, backup = node.data_dir / "jare.sqlite3", tmp_path / "backup.sqlite3"
    copy_database(database, backup)
    for move, side in ("f4", "black"), ("d2", "white"):
        await tap(page, move)
        await expect(page.locator(f"[data-side={side}] .clock.running")).to_be_visible()
    game = page.url.replace("/game/", "/api/games/")

    async def has_stored(*played):
        return (await (await page.request.get(game)).json())["moves"] == list(played)

    await eventually(lambda: has_stored("d6", "b4", "f4", "d2"))
    node.kill()
    copy_database(backup, database)
    await asyncio.to_thread(node.start)

    await shows(page, position_after("shax", ["d6", "b4"]))
    await tap(page, "a1")
    await eventually(lambda: has_stored("d6", "b4", "a1"))


async def test_a_page_whose_files_a_release_has_replaced_reloads_instead_of_breaking(
    sqlite_url, start_site, visitors, static_dir, next_release
):
    visitors.allow_errors("404")
    site = await start_site(sqlite_url, static_dir=static_dir)
    page = await visitors.open("/", url=site.url, **LEAN)
    learn = page.get_by_role("navigation").get_by_role("link", name="Learn")
    await learn.wait_for()
    deploy(next_release, static_dir)
    await learn.click()
    await expect(page.locator(".learn-lessons")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("data-release", "next")


@pytest.mark.parametrize("die", [Node.kill, Node.freeze], ids=["killed", "silent"])
async def test_when_its_node_dies_the_page_plays_on_at_the_other_with_nothing_to_click(
    postgres_url, redis_url, start_site, start_node, visitors, clients, die
):
    visitors.allow_errors(*NO_SERVER)
    doomed = await asyncio.to_thread(start_node, database_url=postgres_url, redis_url=redis_url)
    survivor = await start_site(postgres_url, redis_url=redis_url)
    addresses = sorted(set(re.findall(r"server (\S+:8000)", CONFIGURATION.read_text())))
    ports = [doomed.port, int(survivor.url.rpartition(":")[2])]
    proxy = Proxy(dict(zip(addresses, ports, strict=True)))

    async def holds_the_socket(node):
        metrics = await clients.anonymous(node.url).http.get("/metrics")
        return re.search(r"^jare_sockets 1\b", metrics.text, re.MULTILINE)

    try:
        await asyncio.to_thread(proxy.start)
        page = await open_game(visitors, proxy.url)

        async def landed_on_the_doomed_node():
            if await holds_the_socket(doomed) and not await holds_the_socket(survivor):
                return True
            # The proxy takes the nodes in turn, so one more request shifts where the socket goes.
            await clients.anonymous(proxy.url).http.get("/healthz")
            async with page.expect_websocket() as opening:
                await page.reload()
            await (await opening.value).wait_for_event("framereceived")
            return False

        await eventually(landed_on_the_doomed_node, timeout_s=60)
        await page.evaluate("window.samePage = true")
        die(doomed)
        await tap(page, "f4")
        await tap(page, "d2")
        await expect(page.locator(".prompt.active")).to_contain_text("White: Place")
        await expect(moves(page)).to_have_text(["d6", "b4", "f4", "d2"])
        await eventually(lambda: holds_the_socket(survivor))
        assert await page.evaluate("window.samePage")
        await page.close()
    finally:
        doomed.kill()
        await asyncio.to_thread(proxy.close)


async def test_while_the_database_is_down_the_page_says_paused_and_then_goes_on(
    private_postgres, start_site, visitors
):
    # A socket that is mended meanwhile makes the page ask who is here.
    visitors.allow_errors("WebSocket connection", "status of 503.*/api/me")
    site = await start_site(private_postgres.create_database())
    page = await open_game(visitors, site.url)

    await asyncio.to_thread(private_postgres.stop)
    await expect(page.get_by_text("Server paused")).to_be_visible()
    await expect(page.locator(".question")).to_contain_text("No clock loses time")
    clock = page.locator("[data-side=white] .clock")
    held = await clock.text_content()
    await tap(page, "f4")
    await expect(prompt(page)).to_have_text("Sending your move…")
    assert await clock.text_content() == held

    await asyncio.to_thread(private_postgres.start)
    await expect(page.locator(".prompt.active")).to_contain_text("Black: Place")
    await expect(page.locator(".connection .badge, .question")).to_have_count(0)
    await expect(moves(page)).to_have_text(["d6", "b4", "f4"])
