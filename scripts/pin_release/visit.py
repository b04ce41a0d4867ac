"""A visit to the stored site after it has been opened again: first reading it, then playing on."""

from dataclasses import replace

from .club import Club
from .recorder import PASSWORD, Recorder, Visitor
from .talk_games import COMPUTERS_CHOICE

# The stop's time is returned to a running clock, in an event, whenever its game is next looked at.
RUNNING = ("seq", "clock")


def _returning(recorder: Recorder, *visitors: Visitor) -> list[Visitor]:
    return [replace(visitor, recorder=recorder) for visitor in visitors]


async def read(club: Club, recorder: Recorder) -> None:
    """Asks for everything that the site holds, and changes nothing."""
    nobody = recorder.visitor()
    ayaan, bile, guest, regular, program, muted, banned, deleted = _returning(
        recorder,
        *(club.ayaan, club.bile, club.guest, club.regular),
        *(club.others[name] for name in ("API token", "muted", "banned", "deleted")),
    )
    for name, game in club.games.items():
        varies = RUNNING if name == "open, timed" else ()
        await nobody.ask(f"GET /api/games/{game}/replay", varies=varies)
        if not name.startswith(("open", "waiting")):
            await nobody.ask(f"GET /api/games/{game}/pgn")
    rated = club.games["rated"]
    for path in ("", "/review", "/board.png", "/board.png?move=2"):
        await nobody.ask(f"GET /api/games/{rated}{path}")
    for page in (f"game/{rated}", f"replay/{rated}", f"replay/{rated}?move=2", "player/Ayaan"):
        await nobody.ask(f"GET /{page}")
    for name in ("challenge", "rematch"):
        await nobody.ask(f"GET /api/games/{club.games[name]}/series")
    await guest.ask(f"GET /api/games/{club.games['friendly']}/chat")

    for name in ("Ayaan", "Bile", "Warsame", "Ubax", "Pebble", "Qaylo", "Khayaano"):
        await nobody.ask(f"GET /api/players/{name}")
    for path in ("Warsame/ratings/morris3", "Warsame/versus/Ubax", "Ayaan/pgn"):
        await nobody.ask(f"GET /api/players/{path}")
    assert (await nobody.ask("GET /api/leaderboards/morris3", among=["players"]))["players"]
    page = await nobody.ask("GET /api/games?limit=25")
    await nobody.ask(f"GET /api/games?limit=25&cursor={page['next']}")
    for query in (
        "player=Ayaan&opponent=Bile&result=win",
        "variant=shax&rated=false&since=2001-01-01",
        "result=draw&limit=2",
        "until=2001-01-01",
    ):
        await nobody.ask(f"GET /api/games?{query}")

    await nobody.ask("GET /api/me", headers={"Cookie": f"jare_token={guest.token}"})
    await nobody.ask("GET /api/me", headers={"Cookie": f"jare_token={banned.token}"})
    await banned.refused("banned", "GET /api/me/tokens")
    await deleted.refused("unauthorized", "GET /api/me/tokens")
    for path in ("blocks", "pgn", "games?status=ended"):
        await ayaan.ask(f"GET /api/me/{path}")
    await ayaan.ask("GET /api/me/export", varies=RUNNING)
    await muted.ask("GET /api/me/export")
    await program.ask("GET /api/me/tokens")
    await bile.ask("GET /api/me/games?status=open")
    await guest.ask("GET /api/me/games?status=open")
    await regular.ask("GET /api/challenges")


async def play_on(club: Club, recorder: Recorder) -> None:
    """Takes up everything that was left open."""
    games, nobody = club.games, recorder.visitor()
    ayaan, bile, guest, waiter, rival = _returning(
        recorder, club.ayaan, club.bile, club.guest, club.waiter, club.others["rival"]
    )
    reported = ["Rude from the start", "You're too slow", "Khayaano", "It thinks for ever"]
    await recorder.admin("reports", "--all", mentions=reported)
    await nobody.ask("POST /api/sessions", {"name": "Bile", "password": PASSWORD})
    for player in (ayaan, bile, guest, waiter):
        await player.connect()
    [challenge] = (await rival.ask("GET /api/challenges"))["challenges"]
    await rival.ask(f"POST /api/challenges/{challenge['id']}/accept")

    game = games["open, timed"]
    await ayaan.watch(game, RUNNING)
    # The move names the `seq` that a tab which stayed open through the upgrade last saw.
    await ayaan.send("move", game=game, seq=club.timed_seq, move="a1")
    await ayaan.hear("moved", ["seq"], game=game)
    await bile.send("resign", game=game)
    await ayaan.hear("rated", game=game)

    game = games["open, untimed"]
    await guest.move(game, (await guest.watch(game))["seq"], "c1")
    await guest.hear("ended", game=game)
    game = games["open, on one device"]
    await guest.move(game, (await guest.watch(game))["seq"], "a1")
    await guest.send("offer", game=game, kind="takeback")
    await guest.hear("took_back", game=game)
    game = games["waiting"]
    seq = (await bile.ask(f"POST /api/games/{game}/join"))["seq"]
    await waiter.watch(game)
    await waiter.move(game, seq, "d6")

    await recorder.do("await_computer")
    game = games["open, against the computer"]
    state = await guest.watch(game)
    seq = await guest.move(game, state["seq"], state["legal"][0])
    await guest.hear("moved", COMPUTERS_CHOICE, game=game, seq=seq + 1)
    review = f"GET /api/games/{games['friendly']}/review"
    await nobody.ask(review, until='"report":{', varies=["report"])
    recovery = {
        "name": "Ayaan",
        "recovery_code": club.ayaans_recovery_code,
        "password": "forgotten it",
    }
    await nobody.ask("POST /api/recovery", recovery)
