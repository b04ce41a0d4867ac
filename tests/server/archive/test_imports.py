"""Importing records, and what becomes of an imported game."""

import asyncio
import io
import json
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image
from sqlalchemy import insert, update

from jare_engine import IllegalCause, NotationCause
from jare_engine.records import MAX_FILE_BYTES, RecordCause, read_records
from jare_server.analysis.tables import reviews
from jare_server.archive.imports import SMALL_FILE_BYTES
from jare_server.archive.records import log_of
from jare_server.games.game import apply, begin
from jare_server.games.history import replay
from jare_server.games.tables import games

SAMPLES = Path(__file__).parents[2] / "engine" / "records" / "samples"
UNKNOWN = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
}
TIMED = """[White "<b>Amina</b>"] [Black "Bile"] [TimeControl "60+1"] [Result "0-1"]
1. d6 {[%clk 0:00:58]} f4 {[%clk 0:00:50]} 2. b4 d2 {[%clk 0:00:41]} 0-1"""


async def upload(client, text):
    return await client.call("POST", "/api/imports", content=text)


async def test_an_import_exports_as_it_came_with_pgns_required_tags(each_site, clients):
    client = await clients.guest(each_site.url)
    names = [name for name in json.loads((SAMPLES / "expected.json").read_text()) if "." in name]
    assert names
    for data in (TIMED.encode(), *((SAMPLES / name).read_bytes() for name in names)):
        games = (await upload(client, data))["games"]
        again = [(await client.http.get(f"/api/games/{g['id']}/pgn")).text for g in games]
        came = [replace(game, tags=UNKNOWN | game.tags) for game in read_records(data)]
        assert list(read_records("".join(again))) == came
        assert {(game["source"], game["rated"]) for game in games} == {("import", False)}


def test_an_imported_game_is_the_fold_of_its_log():
    for data in (TIMED, "1. d6", (SAMPLES / "shax.pgn").read_bytes()):
        [record] = read_records(data)
        log = log_of(record, 0)
        assert replay("", log).game == reduce(apply, log[1:], begin("", log[0]))


async def test_a_large_file_imports_around_its_bad_game(site, clients):
    client = await clients.guest(site.url)
    text = "\n\n".join([TIMED] * 40 + ['[White "Cali"]\n1. d6 d6 *'] + [TIMED] * 40)
    assert len(text) > SMALL_FILE_BYTES
    imported = await upload(client, text)
    [refused] = imported["refused"]
    assert (refused["index"], refused["cause"]) == (41, "illegal_move")
    assert "d6 is taken" in refused["message"]
    listed = (await client.get("/api/me/games", limit=100))["games"]
    assert [game["id"] for game in listed] == [game["id"] for game in imported["games"]]
    assert len(listed) == 80
    assert {(game["winner"], game["reason"]) for game in listed} == {("black", "recorded")}


async def test_a_file_sent_again_is_answered_with_the_games_already_stored(each_site, clients):
    client, other = await clients.guest(each_site.url), await clients.guest(each_site.url)
    text = f"{TIMED}\n\n{TIMED}"
    first, again = await asyncio.gather(upload(client, text), upload(client, text))
    ids = [game["id"] for game in first["games"]]
    assert first["games"] == again["games"]
    assert (len(set(ids)), first["repeated"] + again["repeated"]) == (2, ids)
    grown = await upload(client, f"{TIMED.replace('Bile', 'Cali')}\r\n\r\n{text}")
    assert (len(grown["games"]), grown["repeated"]) == (3, ids)
    assert len((await client.get("/api/me/games"))["games"]) == 3
    assert (await upload(other, text))["repeated"] == []


async def test_an_import_stored_with_no_fingerprint_is_recognised_by_its_moves(each_site, clients):
    client = await clients.guest(each_site.url)
    one, transposed, other = "1. d6 d2 2. b4 f4 *", "1. b4 f4 2. d6 d2 *", "1. d6 f4 2. b4 d2 *"
    stored = (await upload(client, "\n\n".join([transposed, one, one, TIMED])))["games"]
    async with each_site.database.write() as connection:
        await connection.execute(update(games).values(import_fingerprint=None))
    text, ids = "\n\n".join([one, other, one, transposed, TIMED]), [g["id"] for g in stored]
    again = await upload(client, text)
    assert again["repeated"] == [ids[1], ids[2], ids[0], ids[3]]
    assert (await upload(client, text))["games"] == again["games"]
    assert len((await client.get("/api/me/games"))["games"]) == 5


async def test_only_its_importer_can_delete_an_import(each_site, clients):
    client, other = await clients.guest(each_site.url), await clients.guest(each_site.url)
    game, played = (await upload(client, TIMED))["games"][0]["id"], await client.create_game()
    async with each_site.database.write() as connection:
        await connection.execute(insert(reviews), {"game_id": game, "total": 4, "done": 0})
    assert await other.post("/api/imports/delete", games=[game]) == {"games": []}
    assert await client.post("/api/imports/delete", games=[game, played["id"]]) == {"games": [game]}
    for path in ("", "/replay", "/pgn", "/review"):
        assert (await other.http.get(f"/api/games/{game}{path}")).status_code == 404, path
    assert [g["id"] for g in (await client.get("/api/me/games"))["games"]] == [played["id"]]
    assert (await upload(client, TIMED))["repeated"] == []


async def test_a_refused_game_comes_with_its_facts(site, clients):
    client = await clients.guest(site.url)
    first, second = (await upload(client, "1. d6 banana *\n1. g7 c3 2. g4 b6 3. g1"))["refused"]
    assert (first["cause"], first["move_number"], first["text"]) == ("not_a_move", 1, "banana")
    assert second.pop("message").startswith("Game 2, move 3")
    assert second == {
        "index": 2,
        "cause": "illegal_move",
        "move_number": 3,
        "side": "white",
        "text": "g1",
        "rule": "must_capture",
        "point": "g1",
        "read_as": "morris9",
        "choices": ["shax"],
    }


@pytest.mark.parametrize("language", ["en", "so"])
def test_the_import_page_has_words_for_every_cause(language):
    path = Path(__file__).parents[3] / "web_client" / "i18n" / f"{language}.json"
    words = json.loads(path.read_text(encoding="utf-8"))
    assert set(words["import"]["causes"]) == {*get_args(RecordCause), "unavailable"}
    assert set(words["causes"]) >= {*get_args(IllegalCause), *get_args(NotationCause)}


async def test_a_file_that_is_no_record_is_refused_whole(site, clients):
    client = await clients.guest(site.url)
    for data, code in ((b"", "bad_record"), (b" " * (MAX_FILE_BYTES + 1), "too_large")):
        assert (await client.http.post("/api/imports", content=data)).json()["code"] == code


async def test_a_link_unfurls_with_the_players_and_the_board(
    sqlite_url, start_site, clients, tmp_path
):
    (tmp_path / "index.html").write_text("<!--head-->")
    client = await clients.guest((await start_site(sqlite_url, static_dir=tmp_path)).url)
    game = (await upload(client, TIMED))["games"][0]["id"]
    page = (await client.http.get(f"/replay/{game}?move=1")).text
    assert "<title>&lt;b&gt;Amina&lt;/b&gt; vs Bile" in page
    assert "<b>" not in page
    picture = f"{client.url}/api/games/{game}/board.png"
    assert f'"og:image" content="{picture}?move=1"' in page

    async def brightness_at_f4(url):
        image = Image.open(io.BytesIO((await client.http.get(url)).content))
        return image.convert("L").getpixel((781, 330))

    assert await brightness_at_f4(picture) < 90 < 150 < await brightness_at_f4(f"{picture}?move=1")
    assert "<title>Archive · Jare" in (await client.http.get("/archive")).text
    assert "<title>Jare<" in (await client.http.get("/game/none")).text
