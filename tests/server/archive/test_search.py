"""Searching by the names that a list shows, and by the visitor's own days."""

from datetime import datetime

from jare_server.accounts.queries import players
from jare_server.games import commands
from tests.support.games import Table


async def finished(site, game_id, white, black, at=0):
    table = Table(id=game_id, at=at, white=white.id, black=black.id).play("a1", "a4")
    table.do(commands.Resign(black.id))
    await table.store(site.database)


async def found(client, **query):
    return [game["id"] for game in (await client.get("/api/games", **query))["games"]]


async def test_guests_are_found_by_name_and_any_name_by_its_start(each_site, clients):
    cabdi = await clients.account(each_site.url, "Cabdi Xasan")
    one, twin, idle, other = guests = [await clients.guest(each_site.url) for _ in range(4)]
    names = ["Calm Oryx 42", "Calm Oryx 42", "Calm Oryx 43", "Calm Zebra 10"]
    async with each_site.database.write() as connection:
        for guest, name in zip(guests, names, strict=True):
            await players.change(connection, guest.id, 0, name=name)
    for at, pair in enumerate([(one, cabdi), (cabdi, twin), (one, twin), (other, cabdi)]):
        await finished(each_site, f"g{at}", *pair, at)

    assert await found(idle, player="calm oryx  42") == ["g2", "g1", "g0"]
    assert await found(idle, player="Cabdi Xasan", opponent="Calm Oryx 42") == ["g1", "g0"]
    first = await idle.get("/api/games", player="Calm Oryx 42", limit=2)
    assert await found(idle, player="Calm Oryx 42", cursor=first["next"]) == ["g0"]
    for start, expected in {
        "ca": ["Cabdi Xasan", "Calm Oryx 42", "Calm Zebra 10"],
        "cabdi x": ["Cabdi Xasan"],
        "Calm ": ["Calm Oryx 42", "Calm Zebra 10"],
        "calm oryx 4": ["Calm Oryx 42"],
        "%": [],
        " ": [],
    }.items():
        assert (await idle.get("/api/names", start=start))["names"] == expected, start
    assert (await idle.http.get("/api/names?start=a%00")).status_code == 400
    assert (await idle.get("/api/players/Cabdi Xasan"))["id"] == cabdi.id


async def test_a_search_can_be_bounded_by_local_midnights(site, clients):
    white, black = await clients.guest(site.url), await clients.guest(site.url)
    for game_id, moment in {"early": "02T21:00", "noon": "03T12:00", "late": "03T21:00"}.items():
        at = datetime.fromisoformat(f"2026-12-{moment}Z").timestamp()
        await finished(site, game_id, white, black, int(at) * 1000)
    mogadishu = {"since_time": "2026-12-03T00:00:00+03:00", "before_time": "2026-12-03T21:00:00Z"}
    assert await found(white, **mogadishu) == ["noon", "early"]
    assert await found(white, since="2026-12-03", until="2026-12-03") == ["late", "noon"]
    assert (await white.http.get("/api/games?since_time=2026-12-03T00:00")).status_code == 400
