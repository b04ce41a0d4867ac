"""How many bytes and seconds a visit needs before a stone can be played, on a poor link.

    python -m benchmarks.client_load

Chromium, with an empty cache, reaches a real server through a relay that passes 400 kbit/s each
way for all connections together, and adds 400 ms to each round trip, TCP's handshake included.
TLS and packet loss are not modelled. Bytes are all that the server sent, headers included.

It then stays until the site is stored for offline play, counts those bytes, and times a return
visit to the start screen and to a game's link, over new connections.
"""

import argparse
import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from playwright.async_api import Browser, Page, async_playwright

from tests.support.browser import DEVICES, launch_chromium
from tests.support.node import Node
from tests.support.service import HOST

BYTES_PER_S = 400_000 / 8
ROUND_TRIP_S = 0.4
PACKET_BYTES = 1460
QUEUED_PACKETS = 1024
LIMIT_BYTES = 100_000
LIMIT_S = 4.0
OFFLINE_LIMIT_BYTES = 300_000
RETURN_LIMIT_S = 1.0
BOARD_SHOWN_AT_MS = "() => document.querySelector('.board') && performance.now()"
START_TAPS = (".home-ways .self", ".home-go")


class Direction:
    """One way along the link, which carries one packet at a time."""

    def __init__(self) -> None:
        self.carried_bytes = 0
        self._free_at_s = 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue(QUEUED_PACKETS)

        async def send() -> None:
            while packet := await reader.read(PACKET_BYTES):
                begins_s = max(self._free_at_s, time.monotonic())
                sent_at_s = self._free_at_s = begins_s + len(packet) / BYTES_PER_S
                await in_flight.put((sent_at_s + ROUND_TRIP_S / 2, packet))
                # Waiting for the turn after this one lets the connections share the link.
                await asyncio.sleep(begins_s - time.monotonic())
            await in_flight.put((0, b""))

        async def deliver() -> None:
            while (flight := await in_flight.get())[1]:
                await asyncio.sleep(flight[0] - time.monotonic())
                self.carried_bytes += len(flight[1])
                writer.write(flight[1])
            writer.close()

        await asyncio.gather(send(), deliver())


class PoorLink:
    def __init__(self, port: int) -> None:
        self._port = port
        self.up, self.down = Direction(), Direction()
        self._writers: list[asyncio.StreamWriter] = []

    def hang_up(self) -> None:
        while self._writers:
            self._writers.pop().close()

    async def relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writers.append(writer)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP_S)
            far_reader, far_writer = await asyncio.open_connection(HOST, self._port)
            await asyncio.gather(
                self.up.carry(reader, far_writer), self.down.carry(far_reader, writer)
            )


# A journey prepares what it needs directly, and gives the steps that are timed.
Steps = Callable[[str], Awaitable[object]]


async def own_game(page: Page, node: Node) -> Steps:
    """Opens the link of a game in which it is the visitor's turn."""
    origin = {"Origin": node.url}
    await page.request.post(f"{node.url}/api/guests", headers=origin)
    terms = {"variant": "shax", "opponent": "self"}
    game = await (
        await page.request.post(f"{node.url}/api/games", data=terms, headers=origin)
    ).json()
    return lambda site: page.goto(f"{site}/game/{game['id']}", wait_until="commit")


async def start_screen(page: Page, node: Node) -> Steps:
    """A stranger opens the site and starts a game, tapping as soon as there is a button."""

    async def steps(site: str) -> None:
        await page.goto(site, wait_until="commit")
        for selector in START_TAPS:
            await page.locator(selector).first.dispatch_event("click")

    return steps


async def measure(
    browser: Browser, node: Node, journey: Callable[[Page, Node], Awaitable[Steps]]
) -> tuple[int, float]:
    link = PoorLink(node.port)
    relay = await asyncio.start_server(link.relay, HOST, 0)
    context = await browser.new_context(**DEVICES["phone"])
    page = await context.new_page()
    steps = await journey(page, node)
    began_s = time.monotonic()
    await steps(f"http://{HOST}:{relay.sockets[0].getsockname()[1]}")
    await page.wait_for_function("() => document.querySelector('.point.open')")
    measured = link.down.carried_bytes, time.monotonic() - began_s
    await context.close()
    relay.close()
    return measured


async def measure_return(browser: Browser, node: Node, runs: int) -> bool:
    link = PoorLink(node.port)
    relay = await asyncio.start_server(link.relay, HOST, 0)
    site = f"http://{HOST}:{relay.sockets[0].getsockname()[1]}"
    context = await browser.new_context(**DEVICES["phone"])
    page = await context.new_page()
    steps = await own_game(page, node)
    await steps(site)
    await page.wait_for_function("() => document.querySelector('.point.open')")
    first_bytes, game_link = link.down.carried_bytes, page.url
    await page.wait_for_function("() => navigator.serviceWorker.controller", timeout=180_000)
    more_bytes = link.down.carried_bytes - first_bytes
    print(f"For offline play: {more_bytes / 1000:.1f} KB more, of {OFFLINE_LIMIT_BYTES // 1000}")
    within_limits = more_bytes <= OFFLINE_LIMIT_BYTES

    for name, address in ("the start screen", site), ("a game's link", game_link):
        times = []
        for _ in range(runs):
            await page.goto("about:blank")
            link.hang_up()
            await page.goto(address, wait_until="commit")
            shown = await page.wait_for_function(BOARD_SHOWN_AT_MS)
            times.append(await shown.json_value() / 1000)
        time_s = statistics.median(times)
        print(f"Returning to {name}: {time_s:.2f} s of {RETURN_LIMIT_S:.0f} (median of {runs})")
        within_limits &= time_s <= RETURN_LIMIT_S
    await context.close()
    relay.close()
    return within_limits


async def run(runs: int) -> bool:
    within_limits = True
    with Node() as node:
        async with async_playwright() as playwright:
            browser = await launch_chromium(playwright)
            for name, journey in ("a game's link", own_game), ("the start screen", start_screen):
                sizes, times = zip(
                    *[await measure(browser, node, journey) for _ in range(runs)], strict=True
                )
                size, time_s = statistics.median(sizes), statistics.median(times)
                print(
                    f"From {name}: {size / 1000:.1f} KB of {LIMIT_BYTES // 1000}, "
                    f"{time_s:.2f} s of {LIMIT_S:.0f} (median of {runs}, "
                    f"{min(times):.2f} to {max(times):.2f})"
                )
                within_limits &= size <= LIMIT_BYTES and time_s <= LIMIT_S
            within_limits &= await measure_return(browser, node, runs)
    return within_limits


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Time visits on a poor link.")
    parser.add_argument("--runs", type=int, default=5)
    sys.exit(not asyncio.run(run(parser.parse_args().runs)))
