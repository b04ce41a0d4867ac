"""The conversation's part on records, the engine's opinions, and what an operator asks."""

from .club import Club

RECORDS = """\
[Event "Tartanka Hargeysa"]
[Date "2019.03.09"]
[White "Faarax"]
[Black "Sahra"]
[Result "0-1"]
[Variant "Shax"]

1. d6 {[%clk 0:05:00]} f4 {[%clk 0:04:58]} 2. b4 {[%clk 0:04:41]} d2 {[%clk 0:04:50]} 0-1

[White "Sahra"]

1. a1 a4 2. d1 *

[White "Nobody"]

1. d6 d6 *
"""


async def imports(club: Club) -> None:
    ayaan = club.ayaan
    imported = await ayaan.ask("POST /api/imports?variant=morris9", content=RECORDS)
    for game in imported["games"]:
        club.games[game["reason"]] = game["id"]
        await club.nobody.ask(f"GET /api/games/{game['id']}/replay")
    await ayaan.refused("bad_record", "POST /api/imports", content="")
    await club.nobody.ask(f"GET /api/games/{club.games['friendly']}/pgn")
    await club.nobody.ask(f"GET /api/games/{club.games['challenge']}/pgn", varies=["comments"])
    await club.nobody.ask(f"GET /api/games/{club.games['challenge']}/replay")
    await club.nobody.ask("GET /api/games?player=Ayaan&rated=true")


async def analysis(club: Club) -> None:
    guest, game = club.guest, club.games["rated"]
    line = {"variant": "morris9", "moves": ["d6", "a1", "b6"]}
    position = (await club.nobody.ask("POST /api/positions", line))["position"]
    await guest.ask("POST /api/positions", {"variant": "morris9", "position": position})
    await guest.refused("illegal_move", "POST /api/positions", line | {"moves": ["d6", "d6"]})
    asked = {"variant": "morris9", "position": position, "game": game}
    await guest.ask("POST /api/analysis", asked, varies=["lines"])
    await guest.ask(f"GET /api/games/{game}/review")
    await guest.ask(f"POST /api/games/{game}/review")
    await guest.ask(f"GET /api/games/{game}/review", until='"report":{', varies=["report"])


async def operating(club: Club) -> None:
    nobody = club.nobody
    for path in ("/healthz", "/readyz", "/metrics", "/openapi.json", "/docs"):
        await nobody.ask(f"GET {path}")
    await nobody.refused("not_found", "GET /metrics", headers={"X-Forwarded-For": "192.0.2.1"})
    await nobody.refused("not_found", "GET /api/nothing")
    await nobody.refused("method_not_allowed", "PUT /api/guests")
