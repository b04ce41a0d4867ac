"""The database goes back in time while the nodes run: a failover, or a restore."""

import asyncio
from contextlib import closing

import pytest
from sqlalchemy import delete
from structlog.testing import capture_logs

from jare_server.games import commands
from jare_server.games.tables import events
from tests.support.games import Match, rated_games, rated_match
from tests.support.postgres import USER, Postgres
from tests.support.site import acquainted, running_site
from tests.support.waiting import eventually


async def lose_events(site, game_id, from_seq):
    async with site.database.write() as connection:
        lost = (events.c.game_id == game_id) & (events.c.seq >= from_seq)
        await connection.execute(delete(events).where(lost))


async def leave_a_gap(site, match, seq):
    """As the first release did when it wrote on after a failover."""
    for socket in match.sockets.values():
        await socket.close()
    await eventually(lambda: site.rooms.head(match.id) is None)
    async with site.database.write() as connection:
        await connection.execute(delete(events).filter_by(game_id=match.id, seq=seq))


async def test_after_a_failover_everyone_plays_on_from_what_the_standby_has(
    private_postgres, redis_url, clients
):
    postgres = private_postgres
    async with (
        running_site(postgres.url, redis_url=redis_url) as first,
        running_site(postgres.url, redis_url=redis_url) as second,
    ):
        await acquainted(first, second)
        match = await rated_match(clients, first.url, 60)
        await match.reconnect("black", second.url)
        await match.play("d6", "d5")
        await asyncio.to_thread(postgres.copy_to_standby)
        await match.play("a1", "a4", "g1")
        await match.white.send("resign", game=match.id)
        await match.black.expect("rated")
        newer = await Match.of_guests(clients, first.url)

        with capture_logs() as lines:
            await asyncio.to_thread(postgres.fail_over)
            for socket in (match.white, match.black):
                await socket.expect("game", status="playing", moves=["d6", "d5"])
        assert "the database has lost commits" in [line["event"] for line in lines]
        white = match.clients["white"]
        assert "jare_database_went_back 1.0" in (await white.http.get("/metrics")).text
        assert await newer.white.closed() == 1012

        await eventually(lambda: first.heartbeat.fresh and second.heartbeat.fresh)
        match.last = await white.game(match.id)
        await match.play("g7", "g4")
        await match.black.send("resign", game=match.id)
        await match.white.expect("ended", winner="white")
        replay = await white.get(f"/api/games/{match.id}/replay")
        assert replay["game"]["moves"] == ["d6", "d5", "g7", "g4"]
        assert await rated_games(match) == [1, 1]


async def test_a_synchronous_standby_set_up_by_the_manual_loses_nothing(private_postgres, clients):
    primary = private_postgres
    with closing(Postgres(durable=False)) as standby:
        standby.follow(primary, "standby1")
        primary.sql("ALTER SYSTEM SET synchronous_standby_names = 'standby1'")
        primary.sql("SELECT pg_reload_conf()")
        await eventually(
            lambda: primary.sql("SELECT sync_state FROM pg_stat_replication") == "sync"
        )
        hosts = "&".join(f"host=127.0.0.1:{server.port}" for server in (primary, standby))
        url = f"postgresql://{USER}:{primary.password}@/postgres?{hosts}"
        async with running_site(f"{url}&target_session_attrs=read-write") as site:
            match = await Match.of_guests(clients, site.url, clock=(60, 0))
            await match.play("d6", "d5", "a1")
            await asyncio.to_thread(primary.kill)
            await match.black.expect("paused", paused=True)
            await asyncio.to_thread(standby.sql, "SELECT pg_promote()")
            await match.black.expect("paused", paused=False)
            await match.play("a4")
            game = await match.clients["white"].game(match.id)
            assert game["moves"] == ["d6", "d5", "a1", "a4"]
            assert not site.heartbeat.went_back.active


@pytest.mark.parametrize("noticed_by", ["move", "watch"])
async def test_a_game_goes_back_at_the_first_request(
    database_url, limits, start_site, clients, noticed_by
):
    limits.games.head_check_s = 3600
    site = await start_site(database_url)
    match = await Match.of_guests(clients, site.url)
    seq = (await match.play("d6", "d5", "a1", "a4"))["seq"]
    await lose_events(site, match.id, seq - 2)

    if noticed_by == "move":
        await match.white.send("move", game=match.id, seq=seq, move="g1")
        await match.white.expect("error", code="stale")
    else:
        await match.white.send("watch", game=match.id)
    match.last = await match.black.expect("game", moves=["d6"])
    await match.play("g7")
    assert (await match.clients["white"].game(match.id))["moves"] == ["d6", "g7"]


@pytest.mark.parametrize("first_read", ["/api/games/{}", "/api/games/{}/replay", "/api/me/pgn"])
async def test_a_finished_game_with_a_gap_in_its_log_keeps_its_result(
    each_site, clients, first_read
):
    match = await Match.of_guests(clients, each_site.url)
    seq = (await match.play("d6", "d5", "a1", "a4", "g1"))["seq"]
    await match.white.send("resign", game=match.id)
    await match.white.expect("ended")
    await leave_a_gap(each_site, match, seq - 2)

    player = match.clients["white"]
    assert match.id in (await player.http.get(first_read.format(match.id))).text
    game = await player.game(match.id)
    assert (game["moves"], game["winner"]) == (["d6", "d5"], "black")
    assert [game["move_count"] for game in (await player.get("/api/games"))["games"]] == [2]


async def test_an_open_game_with_a_gap_in_its_log_is_aborted_at_no_cost(each_site, clients):
    match = await rated_match(clients, each_site.url, 600)
    white, black = match.clients["white"], match.clients["black"]
    seq = (await match.play("d6", "d5", "a1", "a4", "g1"))["seq"]
    await leave_a_gap(each_site, match, seq - 2)

    game, replay = await asyncio.gather(
        white.game(match.id), black.get(f"/api/games/{match.id}/replay")
    )
    assert (game["moves"], game["reason"], len(replay["plies"])) == (["d6", "d5"], "aborted", 2)
    assert (await white.get("/api/me/games?status=open"))["games"] == []
    assert await rated_games(match) == [0, 0]
    assert each_site.heartbeat.went_back.active


async def test_a_node_does_not_append_to_other_moves_under_the_same_seqs(
    postgres_url, limits, start_site, clients
):
    limits.games.head_check_s = 3600
    # With no Redis, neither node hears of the other's moves.
    stale, other = await start_site(postgres_url), await start_site(postgres_url)
    match = await Match.of_guests(clients, stale.url)
    seq = (await match.play("d6", "d5"))["seq"]
    await lose_events(other, match.id, seq)
    at = stale.heartbeat.now()
    await eventually(lambda: other.heartbeat.now() > at)
    await other.rooms.execute(match.id, commands.Move(match.clients["black"].id, seq - 1, "a1"))

    await match.white.send("move", game=match.id, seq=seq, move="a1")
    await match.white.expect("error", code="illegal_move")
    await match.black.expect("game", moves=["d6", "a1"])
