"""The computer's seat, with real workers."""

import asyncio
import random
import signal

import psutil
import pytest

from jare_engine import VARIANTS
from jare_server.errors import Refused
from jare_server.games import commands
from jare_server.runtime import workers
from jare_server.runtime.searches import ChooseMove
from tests.support.games import Match, Table
from tests.support.site import running_site
from tests.support.waiting import eventually

COMPILE_S = 150
START = ".../.../.../....../.../.../... w 9 9 - - 0"


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    async with running_site(f"sqlite:///{tmp_path_factory.mktemp('site')}/db", workers=1) as node:
        yield node


@pytest.fixture(autouse=True)
async def ready(site, limits):
    """The site serves every test here, so each test gets back the limits that it changes."""
    await eventually(lambda: site.workers.ready, timeout_s=COMPILE_S)
    yield
    site.limits.computer.__init__()
    site.limits.runtime.__init__()


def worker():
    children = psutil.Process().children()
    (found,) = (
        c for c in children if c.status() != "zombie" and "jare_server.worker" in c.cmdline()
    )
    return found


async def against_computer(site, clients, variant="morris9", **fields):
    player = await clients.guest(site.url)
    game = await player.create_game(variant, "computer", **{"side": "white", "level": 4} | fields)
    return await Match.watching(game["id"], player, player)


async def test_it_plays_every_variant_to_the_end(site, clients):
    site.limits.computer.least_delay_ms = 0

    async def play(variant):
        match, dice = await against_computer(site, clients, variant, level=2), random.Random(1)
        state = match.last
        while state["legal"]:
            if state["turn"] == "white":
                move = dice.choice(state["legal"])
                await match.white.send("move", game=match.id, seq=state["seq"], move=move)
            state = await match.white.expect("moved", seq=state["seq"] + 1)
        await match.white.expect("ended")
        return (await match.clients["white"].game(match.id))["black"]

    seat = {"id": "computer", "name": "Computer", "kind": "computer", "level": 2}
    assert await asyncio.gather(*map(play, VARIANTS)) == [seat] * len(VARIANTS)


async def test_it_opens_unwatched_and_not_faster_than_the_eye(site, clients):
    player = await clients.guest(site.url)
    game_id = (await player.create_game("shax", "computer", side="black"))["id"]

    async def moved():
        return (game := await site.rooms.current(game_id)).moves and game

    game = await eventually(moved)
    assert game.at - game.terms.at >= site.limits.computer.least_delay_ms - 5


async def test_its_answer_to_a_move_that_was_taken_back_is_dropped(site, clients):
    match = await against_computer(site, clients)
    await match.play("d6")
    await match.white.send("offer", game=match.id, kind="takeback")
    match.last = await match.white.expect("took_back", position=START)
    seq = (await match.play("a1"))["seq"]
    answer = await match.white.expect("moved", seq=seq + 1)
    assert (await match.clients["white"].game(match.id))["moves"] == ["a1", answer["move"]]


async def test_resigning_while_it_thinks_ends_the_game_there(site, clients):
    match, other = await against_computer(site, clients), await against_computer(site, clients)
    await match.play("d6")
    await match.white.send("resign", game=match.id)
    ended = await match.white.expect("ended", winner="black")
    await other.play("d6")
    await other.white.expect("moved", seq=2)
    assert (await match.clients["white"].game(match.id))["seq"] == ended["seq"]


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_dead_or_hung_worker_is_replaced_and_costs_no_time(site, clients, fault):
    site.limits.runtime.search_overrun_s = 1.0
    match = await against_computer(site, clients, time_control={"initial": 30, "increment": 0})
    await match.play("d6")
    match.last = await match.white.expect("moved", seq=2)
    broken = worker()
    broken.send_signal(fault)
    await match.play(match.last["legal"][0])
    people = await Match.of_guests(clients, site.url)
    await people.play("d6", "d5")
    answer = await match.white.expect("moved", seq=4, timeout_s=COMPILE_S)
    replay = await match.clients["white"].get(f"/api/games/{match.id}/replay")
    _, before, _, after = replay["plies"]
    charged_ms = before["black_ms"] - answer["clock"]["black_ms"]
    # How long it thinks depends on the machine, but the wait for a new worker is never charged.
    assert charged_ms <= max(
        site.limits.computer.least_delay_ms, after["elapsed_ms"] - 1000 * workers.RESTART_S
    )
    assert worker().pid != broken.pid


async def test_a_turn_that_another_node_left_is_taken_over(site, clients):
    player = await clients.guest(site.url)
    terms = {"source": "computer", "white": player.id, "black": "computer", "level": 4}
    await Table(id="left", at=site.heartbeat.now() - 5_000, **terms).play("d6").store(site.database)

    async def answered():
        return len((await player.game("left"))["moves"]) == 2

    await eventually(answered)


@pytest.mark.parametrize(
    ("position", "answer"),
    [
        ("B.B/.../.../W....W/.../.../W.B w 0 0 - - 96", "ended"),
        ("BBB/BB./.../WB.B.W/.../W../W.. w 0 0 - - 0", "declined"),
    ],
)
async def test_it_takes_a_draw_only_when_it_has_nothing(site, clients, position, answer):
    match = await against_computer(site, clients, "shax", position=position)
    await match.white.send("offer", game=match.id, kind="draw")
    await match.white.expect(answer)


async def test_a_hint_is_a_good_move_and_only_against_the_computer(site, clients):
    match = await against_computer(site, clients, "morris3", position="WW./BB./... w 1 1 - - 0")
    player = match.clients["white"]
    assert await player.post(f"/api/games/{match.id}/hint") == {"move": "c3", "seq": 0}
    people = await Match.between(player, await clients.guest(site.url))
    assert (await player.http.post(f"/api/games/{people.id}/hint")).status_code == 403
    refused = await player.http.post(f"/api/games/{match.id}/hint")
    assert refused.json()["code"] == "game_in_progress"


async def test_under_load_it_thinks_less_and_past_the_limit_it_refuses(site):
    site.limits.runtime.max_waiting_searches = 10
    job = ChooseMove("morris9", START, 60_000, level=8, seed=1)
    asks = (site.workers.ask(job, workers.Priority.MOVE, f"game {n}") for n in range(12))
    answers = await asyncio.wait_for(asyncio.gather(*asks, return_exceptions=True), 30)
    assert [a.problem.code for a in answers if isinstance(a, Refused)] == ["computer_busy"] * 2
    assert all(answer.move for answer in answers[:10])


# White has nine pieces to seven, and swings one between two jares.
LONG_DEFEAT = "WWW/W.W/B.B/WW..WB/BB./W../B.B w 0 0 - - 0"
SWINGS = ["d7-d6xc5", "g1-d1", "d6-d7xe5", "d1-g1", "d7-d6xg4", "g1-d1", "d6-d7xc3"]


async def test_medium_resigns_a_hopeless_game_and_plays_it_out_when_asked(site, clients):
    site.limits.computer.least_delay_ms = 0
    player = await clients.guest(site.url)

    async def answered(level):
        terms = {"variant": "shax", "position": LONG_DEFEAT, "level": level, "source": "computer"}
        table = Table(
            id=f"lost{level}", at=site.heartbeat.now(), white=player.id, black="computer", **terms
        )
        await table.play(*SWINGS[:-1]).store(site.database)
        match = await Match.watching(table.game.id, player, player)
        seq = (await match.play(SWINGS[-1]))["seq"]
        await match.white.expect("ended" if level >= 4 else "moved", seq=seq + 1)
        return await player.game(match.id)

    assert (await answered(3))["status"] == "playing"
    resigned = await answered(4)
    assert (resigned["winner"], resigned["reason"]) == ("white", "resignation")

    match = await against_computer(site, clients, "shax", position=resigned["position"])
    state = match.last
    while state["legal"]:
        if state["turn"] == "white":
            # White dawdles for longer than the computer would otherwise put up with.
            move = next(move for move in state["legal"] if "x" not in move)
            await match.white.send("move", game=match.id, seq=state["seq"], move=move)
        state = await match.white.expect("moved", seq=state["seq"] + 1)
        if state["seq"] > 8:
            break
    assert (await player.game(match.id))["status"] == "playing"


def test_a_resignation_that_a_takeback_overtook_is_dropped():
    table = Table(source="computer", white="ayaan", black="computer", level=4).play(
        "d6", "a1", "b6"
    )
    seq = table.game.seq
    table.do(commands.Offer("ayaan", "takeback"))
    with pytest.raises(Refused, match="changed"):
        table.do(commands.Resign("computer", seq))
    table.do(commands.Resign("computer", table.game.seq))
    assert table.result == ("white", "resignation")


async def test_no_set_up_game_or_its_rematch_starts_during_a_game_against_a_person(site, clients):
    earlier = await against_computer(site, clients, "shax", position=LONG_DEFEAT)
    player = earlier.clients["white"]
    await earlier.white.send("resign", game=earlier.id)
    await earlier.white.expect("ended")
    live = await Match.between(player, await clients.guest(site.url), "shax")
    copy = {"variant": "shax", "position": (await live.play("d6", "d2"))["position"]}
    requests = [
        ("/api/games", copy | {"opponent": "computer", "level": 8, "side": "black"}),
        (f"/api/games/{earlier.id}/rematch", None),
    ]
    for path, body in requests:
        assert (await player.http.post(path, json=body)).json()["code"] == "game_in_progress"

    await player.post("/api/games", **copy, opponent="self")
    ordinary = await player.create_game("shax", "computer", side="white")
    assert (await player.post(f"/api/games/{ordinary['id']}/hint"))["move"] in ordinary["legal"]

    await live.white.send("resign", game=live.id)
    await live.white.expect("ended", game=live.id)
    for path, body in requests:
        assert (await player.http.post(path, json=body)).is_success


async def test_relaying_a_live_games_moves_gets_no_hint_and_no_good_answer(site, clients):
    site.limits.computer.least_delay_ms = 0
    player = await clients.guest(site.url)
    terms = {"variant": "shax", "source": "computer", "white": player.id, "black": "computer"}
    table = Table(id="relay", at=site.heartbeat.now(), level=8, **terms)
    await table.play("d6", "d2", "a1", "g7").store(site.database)
    relay = await Match.watching("relay", player, player)

    async def answers_to_a_threat():
        answers = set()
        for _ in range(8):
            seq = (await relay.play("b6"))["seq"]
            answers.add((await relay.white.expect("moved", seq=seq + 1))["move"])
            await relay.white.send("offer", game=relay.id, kind="takeback")
            relay.last = await relay.white.expect("took_back", seq=seq + 2)
        return answers

    assert await answers_to_a_threat() == {"f6"}
    # The same game upside down, with the player on the side that the computer has.
    live = await Match.between(await clients.guest(site.url), player, "shax")
    await live.play("d2", "d6", "a7", "g1")
    assert (await player.http.post("/api/games/relay/hint")).json()["code"] == "game_in_progress"
    await live.play("b2")
    assert await answers_to_a_threat() != {"f6"}
