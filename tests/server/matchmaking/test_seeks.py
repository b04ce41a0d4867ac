import asyncio

import pytest
from sqlalchemy import func, select

from jare_server.games.tables import games
from jare_server.matchmaking import pairing
from jare_server.matchmaking.queries.seeks import waiting
from jare_server.matchmaking.tables import seeks
from tests.support.lobby import (
    BLITZ,
    abort_three_games,
    decide,
    mark,
    paired,
    received,
    refusal,
    seek,
    seeker,
)
from tests.support.waiting import eventually


async def count(site, table):
    async with site.database.read() as connection:
        return (await connection.execute(select(func.count()).select_from(table))).scalar()


async def no_seek_is_left(site):
    async def gone():
        return await count(site, seeks) == 0

    await eventually(gone)


async def test_two_equal_seeks_become_one_game_on_their_terms(each_site, clients):
    ayaan, bile = await clients.guest(each_site.url), await clients.guest(each_site.url)
    first, shown = await seeker(ayaan, "morris9", time_control=BLITZ)
    second, _ = await seeker(bile, "morris9", time_control=BLITZ, side="white")
    game = await ayaan.game(await paired(first, second))
    assert (shown["player"]["id"], shown["variants"]) == (ayaan.id, ["morris9"])
    assert (game["white"]["id"], game["black"]["id"]) == (bile.id, ayaan.id)
    assert (game["variant"], game["time_control"]) == ("morris9", BLITZ)
    assert (game["source"], game["status"], game["rated"]) == ("seek", "playing", False)
    await no_seek_is_left(each_site)


async def test_a_seek_for_several_variants_plays_the_one_in_common(site, clients):
    ayaan = await clients.guest(site.url)
    first, _ = await seeker(ayaan, "shax", "morris6")
    second, _ = await seeker(await clients.guest(site.url), "morris3", "morris6")
    assert (await ayaan.game(await paired(first, second)))["variant"] == "morris6"


@pytest.mark.parametrize("ending", ["cancel", "drop", "replace"])
async def test_a_seek_that_has_ended_is_not_paired(site, clients, ending):
    gone, _ = await seeker(await clients.guest(site.url))
    if ending == "replace":
        await seek(gone, "morris3")
    elif ending == "cancel":
        await gone.send("cancel_seek")
        await gone.expect("seeking", seek=None)
    else:
        await gone.drop()
        await no_seek_is_left(site)
    first, _ = await seeker(await clients.guest(site.url))
    second, _ = await seeker(await clients.guest(site.url))
    await paired(first, second)
    assert not received(gone, "paired")


async def test_a_second_tabs_seek_replaces_the_first(each_site, clients):
    ayaan = await clients.guest(each_site.url)
    old, _ = await seeker(ayaan)
    new, _ = await seeker(ayaan)
    await old.expect("seeking", seek=None)
    await old.close()
    other, _ = await seeker(await clients.guest(each_site.url))
    await paired(new, other)
    assert await count(each_site, games) == 1


async def test_of_twenty_who_accept_one_seek_one_plays(each_site, clients):
    owner, offered = await seeker(await clients.guest(each_site.url))
    rivals = [await (await clients.guest(each_site.url)).socket() for _ in range(20)]
    await asyncio.gather(*(rival.send("accept_seek", seek=offered["id"]) for rival in rivals))
    await eventually(lambda: all(rival.history for rival in rivals))
    answers = [rival.history[0] for rival in rivals]
    assert [a["game"] for a in answers if a["type"] == "paired"] == [await paired(owner)]
    assert [a["code"] for a in answers if a["type"] == "error"] == ["seek_gone"] * 19
    assert await count(each_site, games) == 1


async def test_accepting_a_seek_ends_ones_own(site, clients):
    bile = await clients.guest(site.url)
    owner, offered = await seeker(await clients.guest(site.url), "shax", "morris9", side="black")
    taker, _ = await seeker(bile, "morris3")
    await taker.send("accept_seek", seek=offered["id"], variant="morris9")
    game = await bile.game(await paired(owner, taker))
    assert (game["variant"], game["white"]["id"]) == ("morris9", bile.id)
    await no_seek_is_left(site)


async def test_one_who_has_waited_for_minutes_pairs_with_whoever_comes(
    each_site, clients, monkeypatch
):
    ayaan, bile = [await clients.account(each_site.url, name) for name in ("Ayaan", "Bile")]
    terms = {"time_control": BLITZ, "rated": True}
    sockets = [(await seeker(player, **terms))[0] for player in (ayaan, bile)]
    await decide(await paired(*sockets), winner=ayaan, loser=bile)
    monkeypatch.setattr(pairing, "PROVISIONAL_GAP", 0)
    now = each_site.heartbeat.now
    with monkeypatch.context() as earlier:
        earlier.setattr(each_site.heartbeat, "now", lambda: now() - 300_000)
        strong = await seek(sockets[0], **terms)
    weak = await seek(sockets[1], **terms)
    assert strong["player"]["rating"] - weak["player"]["rating"] > pairing.widest_gap(10_000)
    assert (await ayaan.game(await paired(*sockets)))["rated"]


async def test_a_block_made_while_waiting_keeps_two_apart_and_neither_from_others(
    each_site, clients
):
    ayaan, bile, cawo = [await clients.guest(each_site.url) for _ in range(3)]
    first, offered = await seeker(ayaan)
    await ayaan.call("PUT", f"/api/me/blocks/{bile.id}")
    second, _ = await seeker(bile)
    assert (await refusal(second, "accept_seek", seek=offered["id"]))["code"] == "blocked"
    third, _ = await seeker(cawo)
    await paired(first, third)
    assert not received(second, "paired")


async def test_two_who_are_waiting_pair_once_the_block_is_lifted(each_site, clients):
    ayaan, bile = await clients.guest(each_site.url), await clients.guest(each_site.url)
    await ayaan.call("PUT", f"/api/me/blocks/{bile.id}")
    sockets = [(await seeker(player))[0] for player in (ayaan, bile)]

    async def kept_apart():
        async with each_site.database.read() as connection:
            found = await waiting(connection, each_site.heartbeat.live_nodes, None)
        return any(seek.avoids for seek in found)

    await eventually(kept_apart)
    await ayaan.call("DELETE", f"/api/me/blocks/{bile.id}")
    await paired(*sockets)


async def test_a_third_abort_within_the_hour_earns_an_explained_wait(each_site, clients):
    quitter, victim = await clients.guest(each_site.url), await clients.guest(each_site.url)
    leaving, staying = await quitter.socket(), await victim.socket()
    await abort_three_games(leaving, staying)
    error = await refusal(leaving, "seek", variants=["shax"])
    assert error["code"] == "cooldown"
    assert "3 games" in error["message"]
    assert 0 < error["retry_after_ms"] <= 60_000
    offered = await seek(staying)
    assert (await refusal(leaving, "accept_seek", seek=offered["id"]))["code"] == "cooldown"


async def test_seeks_are_refused_to_those_whom_they_are_not_for(site, clients):
    owner, offered = await seeker(
        await clients.account(site.url, "Ayaan"), time_control=BLITZ, rated=True
    )
    _, choosy = await seeker(await clients.guest(site.url), rating_range={"min": 1800, "max": 2200})
    anonymous = await clients.anonymous(site.url).socket()
    guest = await (await clients.guest(site.url)).socket()
    marked = {}
    for name, columns in {"Banned": {"banned_at": 1}, "Robot": {"kind": "bot"}}.items():
        player = await clients.account(site.url, name + "One")
        marked[name] = await player.socket()
        await mark(site, player, **columns)
    plain, rated = {"variants": ["shax"]}, {"variants": ["shax"], "rated": True}
    for socket, type, fields, code in [
        (anonymous, "seek", plain, "unauthorized"),
        (anonymous, "accept_seek", {"seek": offered["id"]}, "unauthorized"),
        (marked["Banned"], "seek", plain, "banned"),
        (marked["Banned"], "accept_seek", {"seek": offered["id"]}, "banned"),
        (marked["Robot"], "seek", plain, "not_eligible"),
        (marked["Robot"], "accept_seek", {"seek": offered["id"]}, "not_eligible"),
        (guest, "seek", rated | {"time_control": BLITZ}, "account_needed"),
        (guest, "seek", plain | {"rating_range": {"min": 2, "max": 1}}, "bad_request"),
        (guest, "accept_seek", {"seek": offered["id"]}, "account_needed"),
        (guest, "accept_seek", {"seek": choosy["id"]}, "not_eligible"),
        (guest, "accept_seek", {"seek": "nothing"}, "seek_gone"),
        (owner, "seek", rated, "bad_request"),
        (owner, "accept_seek", {"seek": offered["id"]}, "not_eligible"),
    ]:
        assert (await refusal(socket, type, **fields))["code"] == code, (type, fields)
    for socket in (anonymous, guest):
        await socket.send("cancel_seek")
        await socket.expect("seeking", seek=None)
    taker = await (await clients.account(site.url, "Bile")).socket()
    wrong = await refusal(taker, "accept_seek", seek=offered["id"], variant="morris3")
    assert wrong["code"] == "not_eligible"
    await taker.send("accept_seek", seek=offered["id"])
    await paired(owner, taker)


async def test_seeking_again_and_again_is_slowed(sqlite_url, start_site, clients):
    site = await start_site(sqlite_url, no_rate_limits=False)
    socket = await (await clients.guest(site.url)).socket()
    for _ in range(50):
        await socket.send("seek", variants=["shax"])
    assert (await socket.expect("error"))["code"] == "rate_limited"


async def test_a_paired_game_that_nobody_starts_is_aborted_and_unrated(
    each_site, clients, monkeypatch
):
    players = [await clients.account(each_site.url, name) for name in ("Ayaan", "Bile")]
    sockets = [(await seeker(player, time_control=BLITZ, rated=True))[0] for player in players]
    game_id = await paired(*sockets)
    now = each_site.heartbeat.now
    monkeypatch.setattr(each_site.heartbeat, "now", lambda: now() + 600_000)

    async def aborted():
        return (await players[0].game(game_id))["reason"] == "aborted"

    await eventually(aborted)
    assert (await players[0].get("/api/players/Ayaan"))["ratings"] == {}


async def test_strangers_take_white_in_turn_whether_paired_or_accepted(site, clients):
    players = [await clients.guest(site.url) for _ in range(2)]
    first, second = [await player.socket() for player in players]
    whites = []
    for round in range(12):
        offered = await seek(first)
        await (second.send("accept_seek", seek=offered["id"]) if round >= 6 else seek(second))
        whites.append((await players[0].game(await paired(first, second)))["white"]["id"])
    assert all(one != other for one, other in zip(whites[::2], whites[1::2], strict=True))


async def test_each_variant_of_a_seek_has_its_own_range(each_site, clients):
    high, usual = {"min": 1800, "max": 2200}, {"min": 1400, "max": 1600}
    ayaan, bile = await clients.guest(each_site.url), await clients.guest(each_site.url)
    ranges = {"rating_range": high, "rating_ranges": {"morris9": usual}}
    first, shown = await seeker(ayaan, "shax", "morris9", **ranges)
    assert (shown["rating_range"], shown["by_variant"]["morris9"]["rating_range"]) == (high, usual)
    second = await bile.socket()
    assert (await refusal(second, "accept_seek", seek=shown["id"]))["code"] == "not_eligible"
    await seek(second, "shax", "morris9")
    assert (await ayaan.game(await paired(first, second)))["variant"] == "morris9"
