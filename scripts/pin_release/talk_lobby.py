"""The conversation's part on seeks, the lobby, challenges, rematches and ratings."""

from .club import LONG_CLOCK, Club
from .recorder import by_challenge, play

# The lobby is a picture taken about once a second, so what it has caught depends on the moment.
CROWD = ("online", "playing", "seeking", "players", "pools", "games", "featured")
POOL_CLOCK = {"initial": 600, "increment": 5}


async def seeks(club: Club) -> None:
    ayaan, bile, guest = club.ayaan, club.bile, club.guest
    await club.bot.told_off("not_eligible", "seek", variants=["shax"])
    await guest.told_off("account_needed", "seek", variants=["shax"], rated=True)
    await guest.told_off("seek_gone", "accept_seek", seek="nosuchseek")
    await guest.send("seek", variants=["morris6"])
    await guest.hear("seeking")
    await guest.send("cancel_seek")
    await guest.hear("seeking")

    terms = {"time_control": POOL_CLOCK, "rated": True}
    wanted = {"min": 1000, "max": 2000}
    await ayaan.send(
        "seek", variants=["morris3", "shax"], side="white", rating_range=wanted, **terms
    )
    seek = (await ayaan.hear("seeking"))["seek"]
    onlooker = await club.nobody.connect()
    await onlooker.told_off("unauthorized", "seek", variants=["shax"])
    await onlooker.on_socket("lobby_listing", seek=seek["id"], varies=CROWD)
    await bile.on_socket("forget")
    await bile.send("accept_seek", seek=seek["id"], variant="morris3")
    game = club.games["rated"] = (await bile.hear("paired"))["game"]
    await ayaan.hear("paired", game=game)
    await onlooker.on_socket(
        "receive",
        where={"type": "lobby_changed", "seeks_gone": [seek["id"]]},
        varies=CROWD,
        optional=["players", "pools", "games"],
    )
    await onlooker.send("unwatch_lobby")
    await play(game, ayaan, bile, "a1 a2 b1 b2 c1")
    await ayaan.hear("ended", game=game)
    await bile.hear("rated", game=game)

    await guest.on_socket("forget")
    await guest.send("seek", variants=["morris6"], side="black")
    await bile.send("seek", variants=["morris6"], side="white")
    game = club.games["paired"] = (await guest.hear("paired"))["game"]
    await bile.hear("paired", game=game)
    await play(game, bile, guest, "a1 a3")
    await guest.send("resign", game=game)
    await bile.hear("ended", game=game)


async def challenges(club: Club) -> None:
    ayaan, bile, bot, nobody = club.ayaan, club.bile, club.bot, club.nobody
    game = await by_challenge("shax", ayaan, bile, time_control=LONG_CLOCK, rated=True)
    for status in ("open", "accepted"):
        assert (await bile.hear("challenge"))["challenge"]["status"] == status
    await bile.hear("paired", game=game)
    await play(game, ayaan, bile, "d6 f4 b4")
    await ayaan.told_off("offer_refused", "offer", game=game, kind="takeback")
    await ayaan.send("resign", game=game)
    await ayaan.hear("rated", game=game)
    await ayaan.ask(f"POST /api/games/{game}/rematch")
    rematch = (await bile.ask(f"POST /api/games/{game}/rematch"))["game"]
    seq = await play(rematch, bile, ayaan, "d6 f4")
    await bile.send("offer", game=rematch, kind="draw")
    await ayaan.hear("offered", game=rematch)
    await ayaan.send("accept", game=rematch, seq=seq + 1)
    await ayaan.hear("rated", game=rematch)
    club.games |= {"challenge": game, "rematch": rematch}
    for path in (f"games/{game}/series", f"games/{rematch}/series", "players/Ayaan/versus/Bile"):
        await nobody.ask(f"GET /api/{path}")
    await nobody.ask("GET /api/players/ayaan")
    await nobody.ask("GET /api/players/Ayaan/ratings/shax")

    game = club.games["bot"] = await by_challenge("morris3", bile, bot)
    await play(game, bile, bot, "a1 a2 b1 b2 c1")
    await bot.on_socket("forget")
    for challenger, dismisser in ((ayaan, ayaan), (club.regular, bot)):
        made = await challenger.ask("POST /api/challenges", {"to": bot.name, "variant": "shax"})
        await bot.hear("challenge")
        await bot.ask("GET /api/challenges")
        await challenger.refused("forbidden", f"POST /api/challenges/{made['id']}/accept")
        await dismisser.ask(f"DELETE /api/challenges/{made['id']}")
        await bot.hear("challenge")
        await bot.refused("challenge_gone", f"POST /api/challenges/{made['id']}/accept")
    await ayaan.refused("not_eligible", "POST /api/challenges", {"to": "Ayaan", "variant": "shax"})
