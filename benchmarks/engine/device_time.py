"""How long the computer on the device thinks, in Chromium with the CPU slowed.

Chromium slows only a page's own thread, so the worker's script is run on that thread here.
"""

import argparse
import asyncio
import statistics
import sys

from playwright.async_api import async_playwright

from jare_engine import Position
from scripts.web_client import BUNDLE
from tests.support.browser import launch_chromium

MOST_MS = 1_000
ASK = """(question) => {
    let move;
    const began = performance.now();
    onmessage({ data: { question, packed }, ports: [{ postMessage: (text) => (move = text) }] });
    return [move, performance.now() - began];
}"""


async def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=["shax", "morris9"])
    parser.add_argument("--level", type=int, default=6)
    parser.add_argument("--slowdown", type=int, default=6)
    parser.add_argument("--moves", type=int, default=100)
    options = parser.parse_args()
    quick = True
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        for variant in options.variants:
            page = await browser.new_page()
            [networks] = (BUNDLE / "assets").glob(f"networks-{variant}-{'?' * 8}.bin")
            [worker] = (BUNDLE / "assets").glob("computer-*.js")
            keep = "bytes => void (window.packed = Uint8Array.from(bytes, (c) => c.charCodeAt()))"
            await page.evaluate(keep, networks.read_bytes().decode("latin-1"))
            await page.add_script_tag(path=worker)
            debugger = await page.context.new_cdp_session(page)
            await debugger.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
            position = start = Position.start(variant)
            moves: list[str] = []
            times_ms = []
            for seed in range(options.moves):
                game = {"variant": variant, "start": str(start), "moves": moves}
                question = {"kind": "move", "level": options.level, "seed": seed, **game}
                move, time_ms = await page.evaluate(ASK, question)
                times_ms.append(time_ms)
                if move == "resign" or (position := position.play(move)).outcome():
                    position, moves = start, []
                else:
                    moves.append(move)
            await page.close()
            median, most = statistics.median(times_ms), max(times_ms)
            print(f"{variant}: median {median:.0f} ms, longest {most:.0f} ms", flush=True)
            quick &= most < MOST_MS
        await browser.close()
    return quick


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
