import io
import os
import threading

import pytest

from jare_engine import Position


def converse(*lines):
    from jare_engine.ai.protocol import serve

    answers = io.StringIO()
    serve(io.StringIO("\n".join(lines)), answers)
    return answers.getvalue().splitlines()


def best_moves(answers):
    return [line.split()[1] for line in answers if line.startswith("bestmove")]


def test_introduces_itself_and_its_options():
    answers = converse("uci", "", "isready")
    assert answers[0] == "id name Jare"
    assert [line.split()[2] for line in answers[1:-2]] == ["Variant", "Level", "Seed"]
    assert answers[-2:] == ["uciok", "readyok"]


def test_answers_with_a_whole_move_and_reports_each_depth():
    answers = converse(
        "setoption name Variant value morris9",
        "position fen WW./.../B../...B.W/.../.B./W.. w 0 0 - - 0",
        "go depth 5",
    )
    assert answers[0].startswith("info depth 1 score mate 1 nodes ")
    assert answers[-1].startswith("bestmove g4-g7x")


@pytest.mark.parametrize(
    "limits",
    ["depth 4", "nodes 500", "movetime 10", "movetime 0", "wtime -3 btime 300 winc 0 binc 10"],
)
def test_each_kind_of_limit_ends_a_search(limits):
    (move,) = best_moves(converse("position startpos moves d6", f"go {limits}"))
    assert move in Position.start("shax").play("d6").legal_texts()


def test_a_level_with_a_seed_repeats_its_moves():
    script = ["setoption name Level value 2", "setoption name Seed value 7", *["go"] * 5]
    assert len(set(best_moves(converse(*script)))) == 1
    assert len(set(best_moves(converse(script[0], *["go"] * 20)))) > 1


def test_an_infinite_search_does_not_vary_the_opening():
    def first_scores(go):
        answers = converse(*[f"setoption name Seed value {seed}\n{go}" for seed in range(1, 9)])
        return {line.split()[5] for line in answers if line.startswith("info depth 1 ")}

    assert len(first_scores("go infinite")) == 1 < len(first_scores("go depth 1"))


def test_a_finished_game_has_no_move():
    script = ["setoption name Variant value morris3", "position startpos moves a1 a2 b1 b2 c1"]
    assert converse(*script, "go depth 3") == ["bestmove none"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "unknown command"),
        ("\x00\udcff", "unknown command"),
        ("setoption name Variant value chess", "chess"),
        ("setoption name Level value 9", "Level must be"),
        ("setoption name Colour value red", "unknown option"),
        ("setoption Level", "expected: setoption"),
        ("position", "expected: position"),
        ("position fen nonsense", "field"),
        ("position startpos moves a1 a1", "move 2: a1 is taken"),
        ("go depth", "go takes"),
        ("go depth 0", "depth must be"),
        ("go nodes ²", "nodes must be"),
        pytest.param("go movetime " + "9" * 5_000, "movetime must be", id="huge number"),
        pytest.param("go " * 50_000, "at most", id="long line"),
    ],
)
def test_a_bad_line_is_refused_and_changes_nothing(line, cause):
    setup = ["setoption name Variant value morris3", "position startpos moves a1 a2 b1 b2"]
    answers = converse(*setup, line, "go depth 2")
    assert answers[0].startswith("info string refused: ")
    assert cause in answers[0]
    assert best_moves(answers) == ["c1"]


@pytest.mark.parametrize(
    ("line", "skipped"),
    [
        ("go movestogo 40 wtime 9000 btime 9000", "movestogo 40"),
        ("go depth 2 ponder mate 3", "ponder mate 3"),
        ("joho go depth 2", "joho"),
        ("go infinite joho", "joho"),
        ("position joho startpos now moves a1 a2 b1 b2\ngo depth 2", "joho now"),
        ("position fen .../BB./WW. w 1 1 - - 0 1\ngo depth 2", "1"),
        ("setoption joho name Level value 7 please\ngo depth 2", "joho please"),
    ],
)
def test_unknown_words_are_named_and_the_rest_of_the_line_is_obeyed(line, skipped):
    setup = ["setoption name Variant value morris3", "position startpos moves a1 a2 b1 b2"]
    answers = converse(*setup, line)
    assert answers[0] == f"info string ignored: '{skipped}'"
    assert best_moves(answers) == ["c1"]


def test_a_byte_order_mark_and_commands_with_nothing_to_do_pass_in_silence():
    assert converse("\ufeffisready", "debug on", "ponderhit", "quit", "isready") == ["readyok"]


def test_searchmoves_limits_the_choice():
    script = ["position startpos moves d6 d2 b6", "go searchmoves a1 g7 depth 3", "go depth 3"]
    limited, free = best_moves(converse(*script))
    assert limited in ("a1", "g7")
    assert free == "f6"


def test_hears_isready_and_stop_while_searching():
    from jare_engine.ai.protocol import serve

    (commands_out, commands_in), (answers_out, answers_in) = os.pipe(), os.pipe()
    with (
        os.fdopen(commands_out) as commands,
        os.fdopen(answers_in, "w") as output,
        os.fdopen(answers_out) as answers,
        os.fdopen(commands_in, "w", buffering=1) as typed,
    ):
        engine = threading.Thread(target=serve, args=(commands, output), daemon=True)
        engine.start()

        def next_answer():
            return next(line for line in answers if not line.startswith("info")).split()[0]

        for go in ("go infinite", "go movetime 1000000000"):
            typed.write(f"{go}\n")
            assert answers.readline().startswith("info depth 1 ")
            typed.write("isready\n")
            assert next_answer() == "readyok"
            typed.write("stop\n")
            assert next_answer() == "bestmove"
        typed.write("go infinite\nquit\n")
        assert next_answer() == "bestmove"
        engine.join()
