"""What is stored for a player, when it goes again, and who may see it."""

import pytest

from jare_server.games import commands
from jare_server.games.events import TimeGiven, TimeLow
from jare_server.inbox.game_notices import change_after
from jare_server.inbox.notice import Notice
from jare_server.vocabulary import DAY_MS
from tests.support.games import WHITE_WINS_MORRIS3, Match, Table
from tests.support.inbox import inbox_of, kinds_of, play, slow_game
from tests.support.rated import PASSWORD


async def accounts(site, clients):
    return [await clients.account(site.url, name) for name in ("Ayaan", "Bile")]


async def test_a_game_leaves_one_turn_at_a_time_and_then_its_result(each_site, clients):
    white, black = await accounts(each_site, clients)
    game = await slow_game(white, black)
    assert await kinds_of(white) == ["game_started", "your_turn"]
    assert await kinds_of(black) == ["game_started"]

    game = await play(game, white, black, *WHITE_WINS_MORRIS3[:3])
    await white.post(f"/api/games/{game['id']}/moves", seq=game["seq"] - 1, move=game["moves"][-1])
    (turn,) = await inbox_of(black)
    assert (turn["kind"], turn["game"], turn["read"]) == ("your_turn", game["id"], False)
    assert (turn["player"]["name"], turn["path"]) == ("Ayaan", f"/game/{game['id']}")
    assert await kinds_of(white) == []

    await play(game, white, black, *WHITE_WINS_MORRIS3[3:])
    assert await kinds_of(white) == ["game_ended win"]
    assert await kinds_of(black) == ["game_ended loss"]


async def test_an_offer_is_there_while_it_stands(site, clients):
    white, black = await accounts(site, clients)
    game_id = (await slow_game(white, black, "a1", "b2"))["id"]
    await site.rooms.execute(game_id, commands.Offer(black.id, "draw"))
    asked = await site.rooms.execute(game_id, commands.Offer(black.id, "takeback"))
    assert await kinds_of(white) == ["offer draw", "offer takeback", "your_turn"]
    await site.rooms.execute(game_id, commands.Decline(white.id, asked.seq - 1))
    assert await kinds_of(white) == ["offer takeback", "your_turn"]
    await site.rooms.execute(game_id, commands.Accept(white.id, asked.seq))
    assert (await kinds_of(white), await kinds_of(black)) == ([], ["your_turn"])


def test_a_warning_lasts_until_the_deadline_and_goes_when_time_is_given():
    game = Table(days_per_move=1).play("d6", "d2").game
    (warning,), _ = change_after(TimeLow(game.at + DAY_MS * 3 // 4, "white", 1), game)
    assert (warning.player_id, warning.kind, warning.lasts_ms) == ("white", "time_low", DAY_MS // 4)
    _, (gone,) = change_after(TimeGiven(game.at, "white", DAY_MS), game)
    assert (gone.player_id, gone.kind, gone.subject) == ("white", "time_low", warning.subject)


async def test_a_live_game_stores_nothing(site, clients):
    white, black = await accounts(site, clients)
    await (await Match.between(white, black, "morris3")).play(*WHITE_WINS_MORRIS3)
    assert await inbox_of(white) == await inbox_of(black) == []


async def test_a_challenge_is_there_once_while_it_is_open(site, clients):
    ayaan, bile = await accounts(site, clients)
    for _ in range(2):
        challenge = await ayaan.post("/api/challenges", to="Bile", variant="shax")
    assert (await kinds_of(ayaan), await kinds_of(bile)) == ([], ["challenge"])
    await bile.call("DELETE", f"/api/challenges/{challenge['id']}")
    assert await kinds_of(bile) == []


async def test_a_notice_is_stored_only_if_its_transaction_commits(site, clients):
    player = await clients.guest(site.url)
    notice = Notice(player.id, "game_started", "cup", path="/cup", title="The cup")
    with pytest.raises(ZeroDivisionError):
        async with site.runtime.transaction() as transaction:
            await site.inbox.notify(transaction, [notice])
            raise ZeroDivisionError
    assert await inbox_of(player) == []
    for _ in range(2):
        async with site.runtime.transaction() as transaction:
            await site.inbox.notify(transaction, [notice])
    assert [(n["path"], n["title"]) for n in await inbox_of(player)] == [("/cup", "The cup")]


async def test_the_unread_are_in_the_state_on_every_node_until_their_owner_reads_them(
    cluster, clients
):
    white, black = await accounts(cluster[0], clients)
    socket = await black.socket(cluster[1].url)
    await socket.send("watch_state")
    await socket.expect("state", whole=True)
    game = await slow_game(white, black, "a1")
    ids = [n["id"] for n in await inbox_of(black)]
    unread, games = set(), {}

    async def follow(until):
        while not until():
            state = await socket.expect("state")
            unread.update(n["id"] for n in state.get("notifications", ()))
            unread.difference_update(state.get("gone", {}).get("notifications", ()))
            games.update((g["id"], g["move_by"]) for g in state.get("games", ()))

    await follow(lambda: unread == set(ids) and games == {game["id"]: game["move_by"]})
    await white.post("/api/me/notifications/read", ids=ids)
    assert [n["read"] for n in await inbox_of(black)] == [False, False]
    await black.post("/api/me/notifications/read", ids=ids)
    await follow(lambda: not unread)
    assert [n["read"] for n in await inbox_of(black)] == [True, True]


async def test_they_pass_to_an_account_and_are_exported_erased_and_forgotten(
    each_site, clients, limits
):
    ayaan = await clients.account(each_site.url, "Ayaan", password=PASSWORD)
    guest, other = await clients.guest(each_site.url), await clients.guest(each_site.url)
    await slow_game(guest, other)
    await guest.post("/api/sessions", name="Ayaan", password=PASSWORD)
    assert await kinds_of(ayaan) == ["game_started", "your_turn"]
    assert [n["player"]["name"] for n in await inbox_of(other)] == ["Ayaan"]
    assert (await ayaan.get("/api/me/export"))["notifications"] == await inbox_of(ayaan)

    await ayaan.post("/api/me/delete", password=PASSWORD)
    assert (await each_site.inbox.listed(ayaan.id)).notifications == []
    assert [(n["kind"], n.get("player")) for n in await inbox_of(other)] == [("game_ended", None)]

    await each_site.inbox.forget_old()
    assert len(await inbox_of(other)) == 1
    limits.inbox.kept_ms, limits.inbox.clearing_batch = -DAY_MS, 1
    await each_site.inbox.forget_old()
    assert await inbox_of(other) == []
