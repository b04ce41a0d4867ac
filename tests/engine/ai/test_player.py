import subprocess
import sys
from collections import defaultdict
from dataclasses import replace

import pytest

from jare_engine import VARIANTS, IllegalMove, Position
from jare_engine.ai.arena import random_openings
from tests.engine.playouts import playout

# Long enough that only nodes ever limit a search.
AMPLE_MS = 60_000

#  W---W---.      White closes the top line by g4-g7 and takes Black's third piece.
MILL_IN_ONE = Position.parse("morris9", "WW./.../B../...B.W/.../.B./W.. w 0 0 - - 0")


def after(variant, moves):
    position = Position.start(variant)
    for move in moves.split():
        position = position.play(move)
    return position


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_level_answers_legally_even_with_no_time(player, variant):
    for number, position in enumerate(playout(variant, 1)[0]):
        if not position.outcome():
            move = player.choose(position, number % 8 + 1, seed=number, time_ms=number % 3)
            assert move in position.legal_texts()


def test_refuses_a_finished_game_and_an_unknown_level(player):
    over = MILL_IN_ONE.play("g4-g7xc5")
    with pytest.raises(IllegalMove, match="over"):
        player.choose(over, 4, seed=1, time_ms=100)
    assert player.analyse(over, time_ms=100) == []
    with pytest.raises(ValueError, match="level must be from 1 to 9"):
        player.choose(MILL_IN_ONE, 10, seed=1, time_ms=100)


def test_lower_levels_gain_nothing_from_earlier_searches(player):
    positions = playout("morris9", 2)[0][:24:2]

    def answers():
        return [player.choose(p, lv, seed=5, time_ms=AMPLE_MS) for p in positions for lv in (3, 6)]

    before = answers()
    for position in positions:
        player.choose(position, 8, seed=5, time_ms=10)
    assert answers() == before


@pytest.mark.parametrize("variant", ["shax", "morris9"])
@pytest.mark.parametrize("level", [1, 4, 6])
def test_openings_vary(player, variant, level):
    openings = set()
    for game in range(20):
        position, moves = Position.start(variant), []
        for _ in range(10):
            moves.append(player.choose(position, level, seed=game, time_ms=AMPLE_MS))
            position = position.play(moves[-1])
        openings.add(tuple(moves))
    assert len(openings) == 20


@pytest.mark.parametrize(
    ("variant", "threat", "block"), [("shax", "d6 d2 b6", "f6"), ("morris9", "a7 d2 d7", "g7")]
)
def test_full_strength_opens_with_any_good_move_and_never_with_a_bad_one(variant, threat, block):
    from jare_engine.ai.player import think
    from jare_engine.ai.searcher import Request, Searcher, deepest

    def answers(moves):
        requests = [Request(position=after(variant, moves), depth=4, seed=s) for s in range(200)]
        return {deepest(think(searcher, request))[0].moves[0] for request in requests}

    searcher = Searcher()
    assert len(answers("")) >= 20
    assert answers(threat) == {block}


def test_one_variant_learns_nothing_from_another(player):
    """The same pieces stand on the same points, and are judged by other networks."""

    def lines(variant):
        return player.analyse(after(variant, "d6 d2 b4 f4"), time_ms=AMPLE_MS, nodes=2_000)

    before = lines("shax")
    assert lines("shax-traditional") != before
    assert lines("shax") == before


def test_easy_overlooks_a_threat_more_often_than_hard(player):
    threatened = after("morris9", "a7 d2 d7")

    def blocks(level):
        moves = [player.choose(threatened, level, seed=s, time_ms=AMPLE_MS) for s in range(30)]
        return moves.count("g7")

    assert 0 < blocks(2) < 20 < blocks(6)


def test_analysis_gives_distinct_playable_lines_best_first(player):
    position = after("morris9", "d6 d2 b4 f4")
    lines = player.analyse(position, time_ms=AMPLE_MS, nodes=30_000, lines=3)
    assert len({line.moves[0] for line in lines}) == 3
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    for line in lines:
        assert len(line.moves) > 3
        after("morris9", "d6 d2 b4 f4 " + " ".join(line.moves))


def test_analysis_counts_the_moves_to_a_proved_end(player):
    (best,) = player.analyse(MILL_IN_ONE, time_ms=AMPLE_MS)
    assert (best.moves[0][:6], best.win_in) == ("g4-g7x", 1)
    # Black can block only one of g7 and a4.
    lost = Position.parse("morris9", "WW./.../B../.W.B.W/.../.B./W.. b 0 0 - - 0")
    assert player.analyse(lost, time_ms=AMPLE_MS)[0].win_in == -2


def test_analysis_can_be_kept_to_given_moves(player):
    (line,) = player.analyse(MILL_IN_ONE, time_ms=AMPLE_MS, nodes=2_000, lines=3, only=["a1-d1"])
    assert line.moves[0] == "a1-d1"
    with pytest.raises(IllegalMove, match="not next to"):
        player.analyse(MILL_IN_ONE, time_ms=100, only=["a1-g1"])


def test_knows_the_quiet_limit_unless_told_to_ignore_it(player):
    # Black wins, but cannot capture on this move.
    ahead = Position.parse("shax", "WWW/W.B/BBW/BBBW../B../B../... b 0 0 - - 99")
    assert player.analyse(ahead, time_ms=AMPLE_MS, nodes=5_000)[0].score == 0
    for position in (ahead, replace(ahead, quiet=10**30)):
        (line,) = player.analyse(position, time_ms=AMPLE_MS, nodes=5_000, draw_limits=False)
        assert line.score > 100


@pytest.mark.parametrize(
    ("variant", "text"),
    [
        # A search of 600,000 nodes proves each won in 11 to 15 moves.
        ("morris9", "..B/WWB/.W./BBB.BB/W.B/WBW/..W b 0 0 - - 45"),
        ("morris9", ".WW/B.W/.BB/WB.W.B/BWW/.BB/... b 0 0 - - 3"),
        ("shax", "..W/..B/BBB/WB.B.W/BW./..W/WWW w 0 0 - - 96"),
        ("shax", "BBB/WBW/WW./WB.WWB/BBB/WBW/W.B b 0 0 - - 1"),
    ],
)
def test_wins_a_won_ending_before_the_limit(player, variant, text):
    start = position = Position.parse(variant, text)
    while not position.outcome():
        (line,) = player.analyse(position, time_ms=AMPLE_MS, nodes=20_000)
        position = position.play(line.moves[0])
    assert position.outcome().winner == start.turn


def test_accepts_a_draw_only_when_losing_or_when_nothing_is_left(player):
    def accepts(position):
        return [player.accepts_draw(position, s, time_ms=AMPLE_MS) for s in ("white", "black")]

    dead = Position.parse("morris9", "W../.B./..W/B....W/B../.W./..B w 0 0 - - 30")
    assert accepts(dead) == [True, True]
    assert accepts(MILL_IN_ONE) == [False, True]
    assert accepts(Position.start("morris9")) == [False, False]


def solve_three_mens_morris():
    """For every reachable position, the moves to the end with best play: < 0 lost, 0 drawn."""
    children, parents = {}, defaultdict(list)
    unseen = [Position.start("morris3")]
    while unseen:
        if (position := unseen.pop()) not in children:
            children[position] = {
                move: replace(position.play(move), quiet=0) for move in position.legal_texts()
            }
            for child in children[position].values():
                parents[child].append(position)
                unseen.append(child)
    open_moves = {position: len(moves) for position, moves in children.items()}
    known = [(position, False, 0) for position, count in open_moves.items() if count == 0]
    results = {position: (False, 0) for position, _, _ in known}
    for position, won, distance in known:
        for parent in parents[position]:
            open_moves[parent] -= 1
            if parent not in results and (not won or open_moves[parent] == 0):
                results[parent] = (not won, distance + 1)
                known.append((parent, *results[parent]))
    return children, results


def test_plays_three_mens_morris_perfectly(player):
    from jare_engine.ai.encoding import SOLVED_DEPTH

    children, results = solve_three_mens_morris()
    assert max(distance for _, distance in results.values()) < SOLVED_DEPTH
    assert Position.start("morris3") not in results
    for seed, (position, moves) in enumerate(children.items()):
        if moves:
            child = moves[player.choose(position, 8, seed=seed, time_ms=AMPLE_MS)]
            won, distance = results.get(position, (None, None))
            best = None if won is None else (not won, distance - 1)
            assert results.get(child) == best, repr(position)


def test_node_count_signature():
    """A refactoring keeps these. A change in play needs a match to justify new ones."""
    from jare_engine.ai.searcher import Request, Searcher

    searcher, counts = Searcher(), {}
    for name, variant in VARIANTS.items():
        counts[name] = 0
        for length in (4, 2 * variant.pieces - 4, 2 * variant.pieces + 4):
            (opening,) = random_openings(variant, 1, length, seed=length)
            list(searcher.deepen(Request(position=after(name, " ".join(opening)), depth=9)))
            counts[name] += searcher.nodes
    assert counts == {
        "shax": 35_766,
        "shax-traditional": 31_511,
        "morris9": 24_151,
        "morris12": 84_969,
        "morris6": 23_247,
        "morris3": 1_692,
    }


def test_what_the_server_imports_does_not_load_numba():
    modules = ", ".join(f"jare_engine.ai.{name}" for name in ("levels", "client", "arena"))
    script = f"import sys, {modules}; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
