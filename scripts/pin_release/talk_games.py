"""The conversation's part on playing games."""

from .club import LONG_CLOCK, Club
from .endings import last_moves
from .recorder import between_friends, play

COMPUTERS_CHOICE = ("move", "position", "legal")


async def friendly_game(club: Club) -> None:
    white, black, onlooker = club.regular, club.guest, club.bile
    game = club.games["friendly"] = await white.create("morris9", "friend")
    await white.watch(game)
    await white.told_off("not_started", "move", game=game, seq=0, move="d6")
    await black.ask(f"POST /api/games/{game}/join")
    await black.ask(f"POST /api/games/{game}/join")
    await white.hear("joined", game=game)
    await white.hear("paired", game=game)
    await onlooker.refused("game_full", f"POST /api/games/{game}/join")
    await onlooker.watch(game)
    seq = await play(game, white, black, "d6 a1 b6 a4")
    await onlooker.hear("moved", game=game, seq=seq)
    await onlooker.send("ping")
    await onlooker.hear("pong")
    await onlooker.told_off("not_a_player", "resign", game=game)
    await onlooker.send("unwatch", game=game)
    await onlooker.send("ping")
    await onlooker.hear("pong")

    await black.told_off("not_your_turn", "move", game=game, seq=seq, move="g1")
    await white.told_off("illegal_move", "move", game=game, seq=seq, move="a1")
    await white.told_off("illegal_move", "move", game=game, seq=seq, move="f6")
    await white.told_off("bad_notation", "move", game=game, seq=seq, move="hello")
    await white.told_off("stale", "move", game=game, seq=1, move="g1")
    await white.hear("game", id=game)
    await black.send("move", game=game, seq=seq - 1, move="a4")
    await black.hear("game", id=game)
    await white.told_off("too_late", "abort", game=game)
    await white.told_off("no_offer", "accept", game=game, seq=1)
    await white.told_off("cannot_claim", "claim", game=game, result="win")
    await white.told_off("not_found", "watch", game="nosuchgame")
    await white.told_off("bad_request", "no_such_message")
    await white.on_socket("send", message={"type": "ping", "padding": "x" * 5_000})
    assert (await white.hear("error"))["code"] == "too_large"
    await white.refused("game_not_over", f"POST /api/games/{game}/rematch")
    start = {"variant": "morris3", "position": ".../.../... w 3 3 - - 0"}
    await white.refused("game_in_progress", "POST /api/analysis", start)

    seq = await white.move(game, seq, "f6xa4")
    await white.send("offer", game=game, kind="takeback")
    offer = await black.hear("offered", game=game, kind="takeback")
    await black.send("accept", game=game, seq=offer["seq"])
    seq = (await white.hear("took_back", game=game))["seq"]
    await black.send("offer", game=game, kind="draw")
    await white.hear("offered", game=game, seq=seq + 1)
    await white.send("decline", game=game, seq=seq + 1)
    await black.hear("declined", game=game)
    await black.told_off("offer_refused", "offer", game=game, kind="draw")
    await white.send("say", game=game, text="Ciyaar wanaagsan, saaxiib! 'é' <b> 🙂")
    await black.hear("said", game=game)
    await white.hear("said", game=game)
    await black.send("say", game=game, phrase="good_game")
    await white.hear("said", game=game)
    await white.ask(f"GET /api/games/{game}/chat")
    await onlooker.refused("not_a_player", f"GET /api/games/{game}/chat")
    seq = await white.move(game, seq + 2, "f6xa1")
    await white.send("offer", game=game, kind="draw")
    await black.hear("offered", game=game, seq=seq + 1)
    await black.send("accept", game=game, seq=seq + 1)
    await white.hear("ended", game=game)
    await white.told_off("game_over", "resign", game=game)


async def endings(club: Club) -> None:
    guest = club.guest
    for position, move in last_moves():
        game = await guest.create(position.variant.id, "self", position=str(position))
        await play(game, guest, guest, move)
        club.games[(await guest.hear("ended", game=game))["reason"]] = game
    game = club.games["aborted"] = await between_friends("shax-traditional", guest, club.bile)
    await guest.watch(game)
    await guest.send("abort", game=game)
    await guest.hear("ended", game=game)
    await club.nobody.refused("not_found", "GET /api/games/nosuchgame")
    await guest.refused("bad_request", "POST /api/games", {"variant": "chess", "opponent": "self"})
    body = {"variant": "shax", "opponent": "self", "position": "nonsense"}
    await guest.refused("bad_notation", "POST /api/games", body)


async def against_the_computer(club: Club) -> None:
    guest = club.guest
    await club.recorder.do("await_computer")
    game = club.games["computer"] = await guest.create("morris9", "computer", level=1)
    await guest.ask(f"POST /api/games/{game}/hint", varies=["move"])
    seq = await play(game, guest, guest, "d6")
    await guest.hear("moved", COMPUTERS_CHOICE, game=game, seq=seq + 1)
    await guest.send("offer", game=game, kind="takeback")
    seq = (await guest.hear("took_back", game=game))["seq"]
    seq = await guest.move(game, seq, "f4")
    await guest.hear("moved", COMPUTERS_CHOICE, game=game, seq=seq + 1)
    await guest.send("resign", game=game)
    await guest.hear("ended", game=game)


async def desert(club: Club) -> str:
    """Starts a game whose second player leaves, comes back, and leaves for good."""
    waiter, leaver = club.waiter, await (await club.recorder.guest()).connect()
    game = await between_friends("shax", waiter, leaver, time_control={"initial": 150})
    await play(game, waiter, leaver, "d6 f4")
    await leaver.on_socket("close")
    await waiter.hear("absent", game=game)
    await waiter.told_off("cannot_claim", "claim", game=game, result="draw")
    await (await leaver.connect()).watch(game, ["seq"])
    await waiter.hear("present", game=game)
    await leaver.on_socket("close")
    return game


async def claim(club: Club, game: str) -> None:
    await club.waiter.hear("absent", game=game, claim_in_ms=0)
    await club.waiter.send("claim", game=game, result="win")
    await club.waiter.hear("ended", ["seq", "clock"], game=game)
    club.games["abandoned"] = game


async def outage(club: Club) -> None:
    white, black = club.ayaan, club.guest
    game = club.games["outage"] = await between_friends(
        "morris12", white, black, time_control=LONG_CLOCK
    )
    seq = await play(game, white, black, "d6 f4")
    await white.on_socket("forget")
    await white.on_socket("outage")
    await white.hear("paused", paused=False)
    await white.send("move", game=game, seq=seq, move="b4")
    await white.hear("time_returned", game=game)
    await white.hear("moved", ["seq"], game=game, move="b4")
    await black.send("resign", game=game)
    await white.hear("ended", ["seq"], game=game)
