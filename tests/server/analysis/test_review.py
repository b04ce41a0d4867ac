"""What a review says of a game, given the engine's findings."""

from msgspec import convert, json, to_builtins

from jare_engine import Position
from jare_server.analysis.messages import ExactMove, ReviewReport
from jare_server.analysis.review import Finding, report
from jare_server.analysis.turning_point import Verdict, explain


def judge(variant, moves, played, best, loss):
    """The report on a game in which only the last move is not the best."""
    positions = [Position.start(variant)]
    for move in (*moves, played[0]):
        positions.append(positions[-1].play(move))
    fine = [Finding(*[Verdict((move,), 0, None)] * 2) for move in moves]
    last = Finding(Verdict((best,), 0, None), Verdict(played, -loss, None))
    return report(positions, [*fine, last], None)


def test_a_move_is_marked_by_the_chances_that_it_loses():
    reports = [judge("morris9", [], ("a1",), "d6", loss) for loss in (10, 30, 60, 100)]
    assert [r.moves[0].judgement for r in reports] == [None, "inaccuracy", "mistake", "blunder"]
    assert [r.moves[0].better for r in reports] == [None, "d6", "d6", "d6"]
    assert reports[0].turning_point is None
    assert reports[0].white_accuracy > 80 > 25 > reports[3].white_accuracy


def test_the_turning_point_blames_a_move_only_for_what_it_did():
    def says(variant, moves, played, best):
        return judge(variant, moves.split(), played, best, 100).turning_point.text

    assert says("morris9", "a1 d6 a4", ("f4", "a7xd6"), "a7") == "Black's f4 allows a mill at a7."
    put_off = ("f4", "g1", "g4", "a7xd6")
    assert says("morris9", "a1 d6 a4", put_off, "a7") == "Black's f4 allows a mill at a7."
    assert says("shax", "a1 d6 a4", ("f4", "a7"), "a7") == "Black's f4 allows the first jare at a7."
    assert says("morris9", "a1 d6 a4", ("f4", "a7xd6"), "b4") == "Black's f4 weakens the position."
    assert says("morris9", "a1 d6 a4 f4", ("g1",), "a7xd6") == "White's g1 misses a mill at a7."


def test_the_turning_point_looks_down_the_line_and_at_proofs():
    def says(start, played, best, played_win_in=None, best_win_in=None):
        verdicts = Verdict(played.split(), 0, played_win_in), Verdict(best.split(), 0, best_win_in)
        return explain(1, start, *verdicts).text

    morris, shax = (Position.start(variant).play("d6") for variant in ("morris9", "shax"))
    slow, safe = "a1 b6 g1 f6", "b6 a1 g1 f6"
    assert says(morris, slow + "xa1", safe) == "Black's a1 lets White build a mill at f6 later."
    assert says(shax, slow, safe) == "Black's a1 lets White build the first jare at f6 later."
    assert says(shax, slow, "a4 b6 g1 f6") == "Black's a1 weakens the position."
    assert says(morris, "a1", "b6", best_win_in=9) == "Black's a1 misses a forced win."
    assert says(morris, "a1", "b6", played_win_in=-9) == "Black's a1 loses by force."
    cornered = Position.parse("morris9", "B.B/.W./.../BW...W/.../.../BW. b 0 0 - - 0")
    assert says(cornered, "g7-d7 g4-g7", "a7-d7", -2) == "Black's g7-d7 allows a blockade."


def test_a_blunder_that_was_given_back_is_not_the_turning_point():
    positions, findings = [Position.start("morris9")], []
    # The mover's score with the best move, and with the one played.
    for move, best, played in (("a1", 0, 0), ("a4", 0, -300), ("g1", 300, 0), ("g4", 0, -100)):
        positions.append(positions[-1].play(move))
        findings.append(Finding(Verdict(("d6",), best, None), Verdict((move,), played, None)))
    assert report(positions, findings, "white").turning_point.move == 4


def judge_exactly(steps, winner, **options):
    """Each step is a move, its loss in the search's score, and its results before and after."""
    positions, findings = [Position.start("shax")], []
    for move, loss, *results in steps:
        positions.append(positions[-1].play(move))
        kept_by = ["d6", "d2"] if len(set(results)) > 1 else []
        exact = ExactMove(*results, kept_by) if results else None
        findings.append(Finding(Verdict(("d6",), 0, None), Verdict((move,), -loss, None), exact))
    return report(positions, findings, winner, **options)


SLIPS = [("a7", 0, "win", "loss"), ("f6", 0, "win", "loss"), ("g1", 0, "win", "draw")]


def test_of_many_slips_in_theory_only_the_last_is_named_and_none_is_marked():
    found = judge_exactly([*SLIPS, ("a1", 100, "draw", "draw")], None)
    assert (found.turning_point.move, found.turning_point.exact) == (3, True)
    assert found.turning_point.text == (
        "White's g1 turns a win into a draw with perfect play. The win was kept by d6, d2."
    )
    assert [move.judgement for move in found.moves] == [None, None, None, "blunder"]
    assert found.white_accuracy == 100


def test_a_result_that_changed_after_the_tables_end_is_only_estimated():
    steps = [*SLIPS, ("a1", 100)]
    assert judge_exactly(steps, None).turning_point.move == 3
    assert judge_exactly(steps, None, finished=False).turning_point.move == 3
    lost = judge_exactly(steps, "white").turning_point
    assert (lost.move, lost.exact) == (4, False)


def test_in_a_game_whose_result_never_changed_the_turning_point_is_an_estimate():
    found = judge_exactly([("a7", 0, "win", "win"), ("g1", 100, "loss", "loss")], "white")
    assert (found.turning_point.move, found.turning_point.exact) == (2, False)


def test_findings_and_reports_stored_without_exact_results_still_open():
    (finding,) = json.decode('[[[["d6"],0,null],[["a1"],-100,null]]]', type=list[Finding])
    stored = to_builtins(report([Position.start("shax")], [finding], None))
    del stored["moves"][0]["exact"], stored["turning_point"]["exact"]
    opened = convert(stored, ReviewReport)
    assert (opened.moves[0].exact, opened.turning_point.exact) == (None, False)
