"""Leagues on a real node."""

import pytest

from jare_server.vocabulary import DAY_MS
from tests.support.lobby import http_refusal, mark
from tests.support.tournaments import (
    league_terms,
    organise,
    play_out,
    reschedule,
    scores_in,
    shown_when,
)


async def started_league(site, clients, count):
    players = [await clients.account(site.url, f"Player {'abcdef'[n]}") for n in range(count)]
    path = await organise(players[0], league_terms(), *players)
    await reschedule(site, path, starts_at=site.heartbeat.now())
    await shown_when(players[0], path, open_games)
    return path, players


def open_games(shown):
    return [cell for cell in shown["pairings"] if "game" in cell and "outcome" not in cell]


async def play_to_the_end(path, players):
    """Whoever comes earlier in `players` wins. Gives the finished league."""
    ids, played = [player.id for player in players], set()

    def playable(shown):
        cells = open_games(shown)
        return [c for c in cells if {c["white"], c["black"]} <= {*ids} and c["game"] not in played]

    while True:
        shown = await shown_when(
            players[0], path, lambda t: playable(t) or t["status"] != "running"
        )
        if shown["status"] == "finished":
            return shown
        for cell in playable(shown):
            winner = players[min(ids.index(cell["white"]), ids.index(cell["black"]))]
            await play_out(cell["game"], players, winner)
            played.add(cell["game"])


async def test_a_league_opens_a_few_games_at_a_time_until_everyone_has_met(
    each_site, limits, clients
):
    limits.tournaments.league_games_at_once, limits.tournaments.league_step_ms = 2, DAY_MS
    path, players = await started_league(each_site, clients, 4)
    own = (await players[0].get("/api/me/games"))["games"]
    assert [game["days_per_move"] for game in own] == [3, 3]
    late = await clients.guest(each_site.url)
    assert await http_refusal(late, "POST", f"{path}/join") == "too_late"

    final = await play_to_the_end(path, players)
    assert list(scores_in(final).items()) == [(p.id, 6 - 2 * n) for n, p in enumerate(players)]
    for cell in final["pairings"]:
        game = await late.game(cell["game"])
        assert (game["white"]["id"], cell[f"{game['winner']}_points"]) == (cell["white"], 2)
    records = (await late.http.get(f"{path}/pgn")).text
    assert (records.count("[Event "), records.count('[Round "3"]')) == (6, 2)


@pytest.mark.parametrize("way", ["withdraws", "is banned", "is removed", "deletes the account"])
async def test_one_who_leaves_early_comes_last_and_holds_nobody_up(site, clients, way):
    path, (*stayers, leaver) = await started_league(site, clients, 4)
    if way == "withdraws":
        await leaver.post(f"{path}/withdraw")
        assert await http_refusal(leaver, "POST", f"{path}/join") == "forbidden"
    elif way == "is banned":
        await mark(site, leaver, banned_at=1)
    elif way == "is removed":
        await stayers[0].call("DELETE", f"{path}/players/{leaver.id}")
    else:
        await leaver.post("/api/me/delete", password="a long enough password")

    final = await play_to_the_end(path, stayers)
    assert list(scores_in(final).values()) == [4, 2, 0, 0]
    last = final["standings"][-1]
    assert (last["player"]["id"], last["status"] == "active") == (leaver.id, False)
    assert (last["player"]["name"] == leaver.name) == (way != "deletes the account")
    assert not (await stayers[0].get("/api/me/games", status="open"))["games"]


async def test_a_guest_who_signs_in_to_an_account_in_the_same_league_leaves_it(site, clients):
    stayers = [await clients.account(site.url, name) for name in ("Ayaan", "Bile")]
    guest = await clients.guest(site.url)
    path = await organise(stayers[0], league_terms(), *stayers, guest)
    await reschedule(site, path, starts_at=site.heartbeat.now())
    await shown_when(guest, path, open_games)
    await guest.post("/api/sessions", name="Ayaan", password="a long enough password")

    final = await play_to_the_end(path, stayers)
    assert list(scores_in(final).values()) == [2, 0, 0]
    assert [line["status"] for line in final["standings"]] == ["active", "active", "withdrawn"]
    assert not (await stayers[0].get("/api/me/games", status="open"))["games"]


async def test_an_aborted_game_is_a_forfeit_and_is_never_cleared_away(site, clients):
    path, (quitter, other) = await started_league(site, clients, 2)
    (cell,) = (await other.get(path))["pairings"]
    await (await quitter.socket()).send("abort", game=cell["game"])

    final = await shown_when(other, path, lambda shown: shown["status"] == "finished")
    assert scores_in(final) == {other.id: 2, quitter.id: 0}
    await site.personal_data.retention.clear(site.heartbeat.now() + 8 * DAY_MS)
    assert (await other.game(cell["game"]))["reason"] == "aborted"


async def test_a_league_ends_at_its_last_day_or_at_once_with_nobody_to_play(site, clients):
    path, players = await started_league(site, clients, 2)
    await reschedule(site, path, ends_at=site.heartbeat.now())
    lonely = await organise(players[0], league_terms(), players[0])
    await reschedule(site, lonely, starts_at=site.heartbeat.now())
    for each in (path, lonely):
        final = await shown_when(players[0], each, lambda shown: shown["status"] == "finished")
        assert set(scores_in(final).values()) == {0}
