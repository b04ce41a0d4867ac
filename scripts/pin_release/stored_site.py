"""Fills the conversation's site with what takes too long to replay, and leaves it in mid-play."""

import re

from tests.releases.dumps import dump
from tests.support.waiting import eventually

from .club import LONG_CLOCK, Club
from .recorder import between_friends, by_challenge, play

# A profile stores a tally once it has had to read this many games, some over a minute old.
GAMES_FOR_A_TALLY = 50


async def add_history(club: Club) -> None:
    """Adds a flag fall, a closed report, and enough games for a settled rating and a tally."""
    recorder, regular, guest = club.recorder, club.regular, club.guest
    game = club.games["timeout"] = await between_friends(
        "morris9", guest, club.bile, time_control={"initial": 2}
    )
    await play(game, guest, club.bile, "d6 f4")
    await guest.hear("ended", game=game)

    report = {"player": club.bot.id, "reason": "stalling", "text": "It thinks for ever"}
    await guest.ask("POST /api/reports", report)
    sql = dump(recorder.actor.database_url)
    [report_id] = re.findall(r"VALUES ?\('([^']+)'.*It thinks for ever", sql)
    await recorder.admin("close", "--", report_id)

    rival = await (await recorder.account("Ubax")).connect()
    played = 0
    while (
        played < 2
        or (await rival.ask("GET /api/players/Ubax"))["ratings"]["morris3"]["provisional"]
    ):
        white, black = (regular, rival) if played % 2 else (rival, regular)
        game = await by_challenge("morris3", white, black, time_control=LONG_CLOCK, rated=True)
        await play(game, white, black, "a1 a2")
        await black.send("resign", game=game)
        await black.hear("rated", game=game)
        played += 1
    for _ in range(GAMES_FOR_A_TALLY - played):
        await regular.send("abort", game=await regular.create("morris3", "friend"))
    club.others["rival"] = rival


async def leave_in_mid_play(club: Club) -> None:
    """Opens one of each thing that can be open, and kills the node with all of them unfinished."""
    recorder, ayaan, bile, guest = club.recorder, club.ayaan, club.bile, club.guest
    games = club.games
    issued = await club.bot.ask("POST /api/me/tokens", {"label": "The club's laptop"})
    club.others["API token"] = recorder.visitor(
        {"token": issued["token"], "player": {"id": club.bot.id, "name": club.bot.name}}
    )
    game = games["open, timed"] = await by_challenge(
        "shax", ayaan, bile, time_control=LONG_CLOCK, rated=True
    )
    club.timed_seq = await play(game, ayaan, bile, "d6 f4 b4 d2")
    game = games["open, untimed"] = await between_friends("morris3", guest, bile)
    await play(game, guest, bile, "a1 a2 b1 b2")
    await bile.send("offer", game=game, kind="draw")
    await guest.hear("offered", game=game)
    game = games["open, on one device"] = await guest.create("morris12", "self")
    await play(game, guest, guest, "d6 f4 b4")
    game = games["open, against the computer"] = await guest.create("shax", "computer", level=2)
    await guest.hear("moved", game=game, seq=await play(game, guest, guest, "d6") + 1)
    games["waiting"] = await club.waiter.create("morris9", "friend", time_control=LONG_CLOCK)
    invitation = {"to": "Ubax", "variant": "morris6", "side": "black"}
    await club.regular.ask("POST /api/challenges", invitation)
    await club.others["muted"].send("seek", variants=["morris12"])
    await club.others["muted"].hear("seeking")

    review = f"/api/games/{games['friendly']}/review"
    await club.regular.ask(f"POST {review}")

    async def begun() -> bool:
        return bool((await club.regular.ask(f"GET {review}"))["done"])

    await eventually(begun)
    recorder.actor.node.kill()
