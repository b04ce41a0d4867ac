"""The computer's seat, with real workers."""

import asyncio
import random
import signal

import psutil
import pytest

from jare_engine import VARIANTS
from jare_server.errors import Refused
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
