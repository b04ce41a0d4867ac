"""Seeks for slow games, which wait with no socket."""

import asyncio

from sqlalchemy import update

from jare_server.matchmaking.tables import slow_seeks
from jare_server.moderation.moderation import Moderation
from jare_server.vocabulary import DAY_MS
from tests.support.inbox import play
from tests.support.lobby import follower, http_refusal, lobby_where, state_has
from tests.support.site import running_site
from tests.support.waiting import eventually

TERMS = {"variants": ["shax"], "days_per_move": 3}


async def post(player, **terms):
    return await player.post("/api/seeks", **TERMS | terms)


async def waiting(player):
    return [seek["id"] for seek in (await player.get("/api/seeks"))["seeks"]]


async def test_a_slow_seek_outlives_its_node_and_both_players_are_notified(
    database_url, limits, clients
):
    async with running_site(database_url, limits) as site:
        ayaan = await clients.account(site.url, "Ayaan")
        first = await post(ayaan, variants=["morris9", "morris3"], rated=True, side="black")
        assert first["game"] is None
    async with running_site(database_url, limits) as site:
        ayaan, bile = clients.same_player(ayaan, site.url), await clients.account(site.url, "Bile")
        game = await bile.game((await post(bile, variants=["shax", "morris3"], rated=True))["game"])
        assert (game["variant"], game["days_per_move"], game["rated"]) == ("morris3", 3, True)
        assert (game["white"]["id"], game["black"]["id"]) == (bile.id, ayaan.id)
        for player in (ayaan, bile):
            inbox = (await player.get("/api/me/notifications"))["notifications"]
            assert "game_started" in {item["kind"] for item in inbox}
            assert await waiting(player) == []


async def test_seeks_pair_only_when_their_terms_agree_and_nobody_is_blocked(site, clients):
    ayaan, bile = [await clients.account(site.url, name) for name in ("Ayaan", "Bile")]
    oldest = await post(ayaan, side="white")
    unsuited = [{"days_per_move": 7}, {"rated": True}, {"side": "white"}]
    for terms in [*unsuited, {"variants": ["shax-traditional"]}]:
        assert (await post(bile, **terms))["game"] is None
    guest = await clients.guest(site.url)
    await ayaan.call("PUT", f"/api/me/blocks/{guest.id}")
    accept = f"/api/seeks/{oldest['id']}/accept"
    assert await http_refusal(guest, "POST", accept, variant="shax") == "blocked"
    assert (await guest.game((await post(guest))["game"]))["white"]["id"] == bile.id


async def test_a_players_seeks_go_to_different_people(each_site, clients):
    keen, other, third = [await clients.guest(each_site.url) for _ in range(3)]
    seeks = [(await post(keen))["id"] for _ in range(3)]
    assert (await post(other))["game"]
    assert (await post(other))["game"] is None
    accept = f"/api/seeks/{seeks[2]}/accept"
    assert await http_refusal(other, "POST", accept, variant="shax") == "not_eligible"
    assert (await third.post(accept, variant="shax"))["days_per_move"] == 3
    assert await waiting(keen) == [seeks[1]]
    assert await http_refusal(third, "POST", accept, variant="shax") == "seek_gone"


async def test_seeks_that_passed_each_other_over_pair_some_days_after_their_game(
    each_site, clients, limits
):
    ayaan, bile = await clients.guest(each_site.url), await clients.guest(each_site.url)
    for _ in range(3):
        await post(ayaan, variants=["morris3"], side="white")
    first, *_ = [await post(bile, variants=["morris3"]) for _ in range(3)]

    async def waiting_after_a_look(repeat_after_ms):
        limits.matchmaking.slow_repeat_after_ms = repeat_after_ms
        await each_site.matchmaking.slow_seeks.pair_waiting()
        return [len(await waiting(player)) for player in (ayaan, bile)]

    assert await waiting_after_a_look(0) == [2, 2]
    await play(await bile.game(first["game"]), ayaan, bile, "a1", "b2", "a2", "b1", "a3")
    assert await waiting_after_a_look(DAY_MS) == [2, 2]
    assert await waiting_after_a_look(0) == [1, 1]


async def test_nodes_go_round_all_waiting_seeks_and_pair_each_once(
    postgres_url, redis_url, start_site, clients, limits
):
    limits.matchmaking.slow_pairing_s, limits.matchmaking.slow_seeks_at_once = 0.05, 2
    site, _ = [await start_site(postgres_url, redis_url=redis_url) for _ in range(2)]
    ayaan, bile = await clients.account(site.url, "Ayaan"), await clients.guest(site.url)
    unsuited = [(await post(ayaan, days_per_move=7))["id"] for _ in range(8)]
    await ayaan.call("PUT", f"/api/me/blocks/{bile.id}")
    assert [(await post(player))["game"] for player in (ayaan, bile, bile)] == [None] * 3
    await ayaan.call("DELETE", f"/api/me/blocks/{bile.id}")

    async def games():
        return (await bile.get("/api/me/games"))["games"]

    await eventually(games)
    assert sorted(await waiting(ayaan)) == sorted(unsuited)
    assert (len(await games()), len(await waiting(bile))) == (1, 1)


async def test_seeks_posted_together_on_two_nodes_all_pair_once(cluster, clients):
    players = [await clients.guest(cluster[n % 2].url) for n in range(10)]
    posted = await asyncio.gather(*map(post, players))
    assert sum(bool(seek["game"]) for seek in posted) == 5
    for player in players:
        assert len((await player.get("/api/me/games"))["games"]) == 1


async def test_a_seek_can_be_withdrawn_by_its_player_and_lapses_in_two_weeks(each_site, clients):
    player, other = await clients.guest(each_site.url), await clients.guest(each_site.url)
    own = await follower(player)
    kept, withdrawn = [(await post(player))["id"] for _ in range(2)]
    await state_has(own, slow_seeks=[kept, withdrawn])
    assert await http_refusal(other, "DELETE", f"/api/seeks/{withdrawn}") == "seek_gone"
    await player.call("DELETE", f"/api/seeks/{withdrawn}")
    for days, left in ((13, [kept]), (1, [])):
        async with each_site.database.write() as connection:
            sooner = slow_seeks.c.expires_at - days * DAY_MS
            await connection.execute(update(slow_seeks).values(expires_at=sooner))
        await each_site.matchmaking.tidy()
        assert await waiting(player) == left
        await state_has(own, slow_seeks=left)


async def test_limits_hold_and_the_lobby_shows_two_seeks_of_a_player(
    sqlite_url, start_site, limits, clients
):
    site = await start_site(sqlite_url, no_rate_limits=False)
    limits.games.open_per_player = 1
    keen, other = await clients.guest(site.url), await clients.guest(site.url)
    for wrong in ({"days_per_move": 2}, {"variants": []}):
        assert await http_refusal(keen, "POST", "/api/seeks", **TERMS | wrong) == "bad_request"
    assert await http_refusal(keen, "POST", "/api/seeks", **TERMS, rated=True) == "account_needed"
    watcher = await other.socket()
    await watcher.send("watch_lobby")
    await watcher.expect("lobby")
    for _ in range(10):
        await post(keen)
    assert await http_refusal(keen, "POST", "/api/seeks", **TERMS) == "too_many_seeks"
    await keen.create_game()
    assert (await post(other))["game"] is None
    await site.matchmaking.slow_seeks.pair_waiting()
    assert len(await waiting(keen)) == 10
    players = sorted([keen.id, keen.id, other.id])
    await lobby_where(
        watcher, lambda lobby: sorted(s["player"]["id"] for s in lobby["slow_seeks"]) == players
    )


async def test_seeks_are_adopted_exported_and_erased_and_end_with_a_ban(each_site, clients):
    url, password = each_site.url, "a long enough password"
    ayaan, guest = await clients.account(url, "Ayaan"), await clients.guest(url)
    seek = await post(guest)
    await guest.post("/api/sessions", name="Ayaan", password=password)
    assert [it["id"] for it in (await ayaan.get("/api/me/export"))["slow_seeks"]] == [seek["id"]]
    await ayaan.post("/api/me/delete", password=password)
    async with each_site.database.read() as connection:
        assert (await connection.execute(slow_seeks.select())).all() == []
    await post(await clients.account(url, "Bile"))
    await Moderation(each_site.database).ban("Bile", banned=True)
    assert (await post(await clients.guest(url)))["game"] is None
