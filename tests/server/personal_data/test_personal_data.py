from sqlalchemy import select

from jare_server.accounts.tables import players, tokens
from jare_server.chat import queries as chat
from jare_server.chat.messages import ChatLine
from jare_server.chat.tables import chat_lines
from jare_server.games import commands
from jare_server.games.tables import events
from jare_server.moderation.moderation import Moderation
from jare_server.schema import metadata
from jare_server.vocabulary import DAY_MS
from jare_server.web.hub import SIGNED_OUT
from jare_server.web.messages import instant
from tests.support.games import Match
from tests.support.rated import PASSWORD, beat, rated_game


async def chatting(site, clients):
    ayaan, bob = await clients.account(site.url, "Ayaan"), await clients.account(site.url, "Bob")
    await beat(site, ayaan.id, bob.id)
    match = await Match.watching(await rated_game(site, ayaan.id, bob.id), ayaan, bob)
    for socket, text in ((match.white, "my own words"), (match.black, "an answer")):
        await socket.send("say", game=match.id, text=text)
        await match.white.expect("said")
    return ayaan, bob, match


async def test_the_export_has_all_of_a_players_data_and_nobody_elses(each_site, clients):
    ayaan, bob, match = await chatting(each_site, clients)
    alone = [(await ayaan.create_game("shax", "self"))["id"] for _ in range(5)]
    await bob.create_game("shax", "self")
    await ayaan.call("PUT", f"/api/me/blocks/{bob.id}")
    await ayaan.post("/api/reports", player=bob.id, reason="name")
    await bob.post("/api/reports", player=ayaan.id, reason="abuse")
    export = await ayaan.get("/api/me/export")
    assert [game["id"] for game in export["games"]][1:] == [match.id, *alone]
    assert export["games"][0]["moves"] == ["d6", "d2"]
    assert [line["text"] for line in export["chat"][match.id]] == ["my own words"]
    assert (export["player"], export["blocks"]) == (ayaan.player, [bob.player])
    assert [report["reason"] for report in export["reports"]] == ["name"]
    assert len(export["rating_history"]["morris9"]) == len(export["tokens"]) == 1
    assert (await (await clients.guest(each_site.url)).get("/api/me/export"))["games"] == []


async def test_a_deleted_account_leaves_only_anonymous_games(each_site, clients):
    ayaan, bob, match = await chatting(each_site, clients)
    invitation = await ayaan.create_game()
    assert (await ayaan.http.post("/api/me/delete", json={})).status_code == 401
    await ayaan.post("/api/me/delete", password=PASSWORD)
    assert await match.white.closed() == SIGNED_OUT
    game = await bob.game(match.id)
    assert game["white"] == {"id": ayaan.id, "name": "Deleted player", "kind": "deleted"}
    assert (game["winner"], game["black"]["rating_change"] > 0) == ("black", True)
    assert (await bob.game(invitation["id"]))["reason"] == "aborted"
    assert (await bob.http.get("/api/players/Ayaan")).status_code == 404
    async with each_site.database.read() as connection:
        # The lobby's own notes of who is about last only moments.
        lasting = [t for t in metadata.sorted_tables if t.name not in ("letters", "crowds")]
        dump = {t.name: str((await connection.execute(select(t))).all()) for t in lasting}
    assert {name for name, rows in dump.items() if ayaan.id in rows} == {
        "players",
        "games",
        "events",
    }
    assert not any("'ayaan'" in rows.lower() or "my own words" in rows for rows in dump.values())


async def test_a_freed_name_rests_for_thirty_days(each_site, clients):
    ayaan, newcomer = (
        await clients.account(each_site.url, "Ayaan"),
        clients.anonymous(each_site.url),
    )
    await ayaan.post("/api/me/delete", password=PASSWORD)

    async def sign_up_after(days):
        await each_site.personal_data.retention.clear(each_site.heartbeat.now() + days * DAY_MS)
        body = {"name": "AYAAN", "password": PASSWORD}
        return (await newcomer.http.post("/api/accounts", json=body)).json()

    refused = await sign_up_after(29)
    assert (refused["code"], refused["cause"]) == ("name_taken", "name_resting")
    assert (await sign_up_after(31))["player"]["id"] != ayaan.id


async def test_an_open_report_keeps_its_names_and_chat_until_it_is_closed(each_site, clients):
    ayaan, bob, match = await chatting(each_site, clients)
    await bob.post("/api/reports", player=ayaan.id, reason="abuse", game=match.id)
    moderation = Moderation(each_site.database)
    for leaver in (ayaan, bob):
        await leaver.post("/api/me/delete", password=PASSWORD)
        (case,) = await moderation.cases(9, closed=False)
        said = {(case.people[line.player].name, line.text) for line in case.chat}
        assert (said, len(case.chat)) == ({("Ayaan", "my own words"), ("Bob", "an answer")}, 2)
    await moderation.close(case.report.id)
    assert await moderation.cases(9, closed=True) == []


async def test_only_aborted_games_idle_guests_and_dead_tokens_are_cleared_away(
    each_site, clients, limits
):
    limits.personal_data.clearing_batch = 2
    limits.personal_data.clearing_rest_s = 0
    idle = [await clients.guest(each_site.url) for _ in range(3)]
    player, quitter = await clients.guest(each_site.url), await clients.guest(each_site.url)
    account = await (await clients.guest(each_site.url)).sign_up("Ayaan")
    played = await beat(each_site, player.id, account.id, rated=False)
    aborted = (await quitter.create_game())["id"]
    await each_site.rooms.execute(aborted, commands.Abort(quitter.id))
    async with each_site.database.write() as connection:
        for game_id in (played, aborted):
            await chat.add(
                connection, game_id, ChatLine(game_id, player.id, "hi", None, instant(0))
            )

    async def left_after(days):
        await each_site.personal_data.retention.clear(each_site.heartbeat.now() + days * DAY_MS)
        await each_site.matchmaking.tidy()
        async with each_site.database.read() as connection:
            columns = (chat_lines.c.game_id, events.c.game_id, players.c.id, tokens.c.player_id)
            chats, *left = [set(await connection.scalars(select(column))) for column in columns]
        assert chats == left[0], "a chat lasts as long as its game"
        return left

    staying = {player.id, account.id}
    everyone = staying | {guest.id for guest in (*idle, quitter)}
    assert await left_after(6) == [{played, aborted}, everyone, everyone]
    assert await left_after(89) == [{played}, everyone, everyone]
    assert await left_after(91) == [{played}, staying, staying]
    assert await left_after(500) == [{played}, staying, set()]
