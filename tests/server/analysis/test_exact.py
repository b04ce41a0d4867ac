"""The solution of Shax, as a node serves it: analysis, reviews, hints and level 9."""

import numpy as np
import pytest
from sqlalchemy import update
from structlog.testing import capture_logs

from jare_engine import VARIANTS, Position
from jare_engine.ai.solver.build import build_layers
from jare_engine.ai.solver.files import write_table
from jare_engine.ai.solver.headers import table_path
from jare_engine.ai.solver.solution import Solution
from jare_engine.ai.solver.values import sliding_layers, sliding_name
from jare_server.analysis import queries
from jare_server.analysis.tables import reviews
from jare_server.games.events import Created
from tests.support.games import Match, Table
from tests.support.site import running_site
from tests.support.waiting import eventually

SHAX = VARIANTS["shax"]
ONE_WAY = str(Position.start("shax").play("a7").play("f6"))
ENDING = "WW./B../..B/B....W/.../.../... w 0 0 - - {quiet}"
LONG_WIN = "W../B../B../W..W../.../..B/... w 0 0 - - 0"
CROWDED = "BBB/WBW/WW./WB.WWB/BBB/WBW/W.B b 0 0 - - 1"


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """Three pieces against three are solved. The larger tables have sound headers, and no more."""
    folder = tmp_path_factory.mktemp("tables")
    list(build_layers(folder, SHAX, [6], 1))
    for pieces in sliding_layers(SHAX)[1:]:
        write_table(folder, SHAX, sliding_name(pieces), np.zeros(1, int), np.zeros(1, np.uint8))
        path = table_path(folder, SHAX, sliding_name(pieces))
        path.write_bytes(path.read_bytes()[:-4])
    return folder


@pytest.fixture(scope="module")
async def site(tmp_path_factory, tables):
    url = f"sqlite:///{tmp_path_factory.mktemp('site')}/db"
    async with running_site(url, workers=1, tables_dir=tables) as node:
        node.limits.computer.least_delay_ms = 0
        node.limits.analysis.review_search_nodes = 2_000
        node.limits.runtime.search_overrun_s = 60
        await eventually(lambda: node.workers.ready, timeout_s=150)
        yield node


@pytest.fixture
async def player(site, clients):
    return await clients.guest(site.url)


async def exact(player, position, variant="shax", **fields):
    body = {"variant": variant, "position": position, "lines": 0} | fields
    return (await player.post("/api/analysis", **body))["exact"]


async def test_analysis_gives_each_moves_result_and_puts_the_only_win_first(player):
    found = await player.post("/api/analysis", variant="shax", position=ONE_WAY)
    moves = found["exact"]["moves"]
    assert (found["exact"]["result"], len(moves)) == ("win", 22)
    assert [moves[line["moves"][0]] for line in found["lines"]] == ["win", "draw", "draw"]
    alone = await player.post("/api/analysis", variant="shax", position=ONE_WAY, lines=0)
    assert alone == {"lines": [], "exact": found["exact"]}


async def test_a_slide_is_exact_at_its_own_quiet_count(player):
    assert (await exact(player, ENDING.format(quiet=0)))["moves"]["g4-g7xb6"] == "win"
    assert (await exact(player, ENDING.format(quiet=99)))["moves"]["g4-g1"] == "draw"
    over = Position.parse("shax", ENDING.format(quiet=0)).play("g4-g7xb6")
    assert await exact(player, str(over)) == {"result": "loss", "moves": {}}


async def test_exact_is_null_wherever_it_is_not_known(player):
    assert await exact(player, str(Position.start("morris9")), "morris9") is None
    assert await exact(player, ENDING.format(quiet=0), "shax-traditional") is None
    assert await exact(player, ENDING.format(quiet=0), draw_limits=False) is None


async def test_a_damaged_table_is_named_and_its_positions_are_searched(player):
    with capture_logs() as logged:
        found = await player.post("/api/analysis", variant="shax", position=CROWDED)
    assert (found["exact"], bool(found["lines"])) == (None, True)
    assert any(".table is damaged" in line.get("cause", "") for line in logged)


async def test_a_review_is_followed_on_the_socket_and_names_the_last_change_of_result(
    site, player, clients
):
    imported = await player.call("POST", "/api/imports?variant=shax", content="a7 f6 g1 d6")
    game = imported["games"][0]["id"]
    socket = await clients.anonymous(site.url).socket()
    await socket.send("watch_review", game=game)
    await socket.expect("review_progress", game=game, status="none")
    await player.post(f"/api/games/{game}/review")
    await socket.send("watch_review", game=game)
    await socket.expect("review_progress", game=game, status="done", done=4, total=4)

    report = (await player.get(f"/api/games/{game}/review"))["report"]
    first, _, slip, _ = (move["exact"] for move in report["moves"])
    assert first == {"before": "win", "after": "win", "kept_by": []}
    assert (slip["before"], slip["kept_by"]) == ("win", ["d6"])
    changes = [n for n, move in enumerate(report["moves"], 1) if move["exact"]["kept_by"]]
    assert (report["turning_point"]["move"], report["turning_point"]["exact"]) == (
        changes[-1],
        True,
    )


async def test_an_ending_that_no_message_told_of_still_reaches_a_watcher(site, player):
    game = (await player.call("POST", "/api/imports", content="1. d6"))["games"][0]["id"]
    async with site.database.write() as connection:
        await queries.create(connection, game, 1)
    socket = await player.socket()
    await socket.send("watch_review", game=game)
    await socket.expect("review_progress", status="running", done=0)
    async with site.database.write() as connection:
        await connection.execute(
            update(reviews).where(reviews.c.game_id == game).values(report="{}")
        )
    await socket.expect("review_progress", status="done")


async def test_level_9_is_offered_only_where_the_full_tables_are(player):
    assert await player.get("/api/computer") == {"perfect": ["shax"]}
    for variant in ("shax-traditional", "morris9"):
        body = {"variant": variant, "opponent": "computer", "level": 9}
        refusal = (await player.http.post("/api/games", json=body)).json()
        assert (refusal["code"], refusal["cause"]) == ("unavailable", "no_tables")


def test_level_9_is_kept_from_older_nodes():
    assert [Created(0, "shax", "computer", level=level).format for level in (8, 9)] == [1, 2]


async def test_level_9_wins_a_long_ending_from_the_tables(player, tables):
    solution = Solution(tables)
    position = Position.parse("shax", LONG_WIN)
    assert solution.value(position).distance > 10
    game = await player.create_game("shax", "computer", level=9, side="black", position=LONG_WIN)
    socket = await player.socket()
    state = await socket.watch(game["id"])
    while state["legal"]:
        if state["turn"] == "black":
            moves = solution.moves(Position.parse("shax", state["position"]))
            move = max(moves, key=lambda move: moves[move].preference())
            await socket.send("move", game=game["id"], seq=state["seq"], move=move)
        state = await socket.expect("moved", seq=state["seq"] + 1)
    ended = await player.game(game["id"])
    assert (ended["winner"], ended["white"]["level"]) == ("white", 9)
    assert len(ended["moves"]) == solution.value(position).distance


async def test_a_node_without_the_tables_leaves_level_9_to_its_peers_and_then_says_so(
    tmp_path, postgres_url, limits, start_site, clients
):
    bare = await start_site(postgres_url, workers=1, tables_dir=tmp_path)
    await start_site(postgres_url)
    await eventually(lambda: bare.heartbeat.peers)
    player = await clients.guest(bare.url)
    limits.computer.tables_wait_ms = 1_000_000

    async def answered(game):
        return len((await player.game(game))["moves"]) == 2

    def warned(logged):
        return {line["game"] for line in logged if "without the full tables" in line["event"]}

    terms = {"source": "computer", "variant": "shax", "white": player.id, "black": "computer"}
    with capture_logs() as logged:
        for game, level in (("perfect", 9), ("medium", 4)):
            table = Table(id=game, at=bare.heartbeat.now() - 5_000, level=level, **terms)
            await table.play("d6").store(bare.database)
        await eventually(lambda: answered("medium"), timeout_s=150)
        assert not warned(logged) and not await answered("perfect")
        limits.computer.tables_wait_ms = 0
        await eventually(lambda: answered("perfect"))
    assert warned(logged) == {"perfect"}


async def test_a_hint_keeps_the_result(player):
    game = await player.create_game("shax", "computer", level=1, side="white", position=ONE_WAY)
    assert (await player.post(f"/api/games/{game['id']}/hint"))["move"] == "d6"


@pytest.mark.parametrize("pace", [{}, {"days_per_move": 1}])
async def test_no_verdict_is_given_on_ones_own_game(site, player, clients, pace):
    match = await Match.between(player, await clients.guest(site.url), "shax", **pace)
    await match.play("a7", "f6")
    asks = [
        ("/api/analysis", {"lines": 0}),
        ("/api/games", {"opponent": "computer", "level": 9, "side": "black"}),
    ]
    for path, fields in asks:
        refused = await player.http.post(
            path, json={"variant": "shax", "position": ONE_WAY} | fields
        )
        assert refused.json()["code"] == "game_in_progress"
