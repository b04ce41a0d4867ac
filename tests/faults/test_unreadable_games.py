"""A game that this release cannot read spoils only its own page."""

import pytest
from sqlalchemy import insert
from structlog.testing import capture_logs

from jare_server.games import sweeper
from jare_server.games.tables import events
from tests.support.games import Match, Table
from tests.support.waiting import eventually

SPOILERS = {
    "a later release's event": (4, '{"type":"teleported","at":1}'),
    "an illegal move": (4, '{"type":"moved","at":1,"move":"d6"}'),
    "a later release's event after a gap": (7, '{"type":"teleported","at":1}'),
    "a torn row": (4, '{"type":"mo'),
}


async def spoil(site, game_id, seq, data):
    async with site.database.write() as connection:
        await connection.execute(insert(events), {"game_id": game_id, "seq": seq, "data": data})


@pytest.mark.parametrize("spoiler", SPOILERS)
async def test_lists_exports_and_deletion_go_on(site, clients, spoiler):
    player, friend = await clients.account(site.url, "Ayaan"), await clients.guest(site.url)
    sound, spoiled = [await Match.between(player, friend) for _ in range(2)]
    for match in (sound, spoiled):
        await match.play("d6", "d5")
    await sound.white.send("resign", game=sound.id)
    await sound.white.expect("ended")
    for socket in spoiled.sockets.values():
        await socket.close()
    await eventually(lambda: site.rooms.head(spoiled.id) is None)

    with capture_logs() as lines:
        await spoil(site, spoiled.id, *SPOILERS[spoiler])
        for path in ("", "/replay", "", "/replay"):
            answer = await player.http.get(f"/api/games/{spoiled.id}{path}")
            assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
    assert [line["game"] for line in lines if line["event"] == "cannot read a game"] == [spoiled.id]
    assert "jare_unreadable_games 1.0" in (await player.http.get("/metrics")).text

    assert (await player.http.get(f"/game/{spoiled.id}")).status_code == 200
    assert spoiled.id in (await player.http.get("/api/me/games")).text
    for path in ("/api/games", "/api/me/export", "/api/players/Ayaan/pgn"):
        assert sound.id in (await player.http.get(path)).text, path
    await player.post("/api/me/delete", password="a long enough password")


async def test_they_do_not_keep_the_sweeper_from_other_games(site, monkeypatch):
    monkeypatch.setattr(sweeper, "BATCH", 2)
    for game_id in "abc":
        await spoil(site, game_id, 1, '{"type":"teleported","at":1}')
        await Table(id=game_id).store(site.database)
    await Table(id="sound", at=1).store(site.database)
    swept = []
    site.games.sweeper.on_swept.append(swept.append)
    await eventually(lambda: [game.reason for game in swept] == ["aborted"])
