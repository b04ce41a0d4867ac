"""The arena, the client that it drives engines with, and their command."""

import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from jare_engine import VARIANTS, Position
from jare_engine.ai.arena import Game, Score, play_match, random_openings
from jare_engine.ai.client import EngineClient, EngineError, Limits, split_command
from jare_engine.records import read_records

JARE = [sys.executable, "-c", "from jare_server.cli import main; main()"]


def scripted(answer):
    return [sys.executable, str(Path(__file__).with_name("scripted_engine.py")), answer]


def run_arena(*arguments):
    return subprocess.run([*JARE, "arena", *arguments], capture_output=True, text=True)


def test_the_command_plays_each_opening_with_both_colours(player, tmp_path):
    engine, pgn = shlex.join([*JARE, "engine"]), tmp_path / "games.pgn"
    settings = "--variant morris9 --games 4 --nodes 2000 --second-option Level=1"
    result = run_arena(engine, engine, *settings.split(), "--pgn", str(pgn))
    assert result.returncode == 0, result.stderr
    assert "First engine: +4 =0 -0: 100.0% (95% interval" in result.stdout
    records = list(read_records(pgn.read_bytes()))
    assert [record.result for record in records] == ["1-0", "0-1", "1-0", "0-1"]
    assert records[0].moves[:4] == records[1].moves[:4] != records[2].moves[:4]


def test_the_command_names_an_engine_that_cannot_start():
    result = run_arena("no-such-engine", "no-such-engine")
    assert result.returncode == 1
    assert "cannot start the engine 'no-such-engine'" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\engines\mill.exe", [r"C:\engines\mill.exe"]),
        (r"..\..\mill.exe --book D:\9\_a.bin", [r"..\..\mill.exe", "--book", r"D:\9\_a.bin"]),
        (r'"C:\Program Files\mill.exe" -q', [r"C:\Program Files\mill.exe", "-q"]),
        (r"'C:\my engines\mill.exe' #1", [r"C:\my engines\mill.exe", "#1"]),
    ],
)
def test_a_windows_path_keeps_its_backslashes(command, words, windows):
    assert split_command(command, windows=windows) == words


def test_a_backslash_escapes_a_sign_except_on_windows():
    command = r"""my\ mill\ \(2\) "a \"b\"" it\'s a\\b 'c'"'"'\d'"""
    assert split_command(command, windows=False) == shlex.split(command)
    assert split_command(r"\\club\$e\mill.exe", windows=True) == [r"\\club\$e\mill.exe"]


@pytest.mark.parametrize("name", [r"engines\mill.exe", "Ayaan's new engine"])
def test_an_engine_starts_from_its_bare_path(tmp_path, name):
    program = tmp_path / name
    program.write_text(f"#!/bin/sh\nexec {shlex.join(scripted('a1'))}\n")
    program.chmod(0o755)
    with EngineClient(str(program)) as engine:
        assert engine.name == "Scripted engine"


def test_a_missing_engine_is_named_as_it_was_typed():
    with pytest.raises(EngineError, match=r"'C:\\engines\\mill\.exe': No such file"):
        EngineClient(r"C:\engines\mill.exe")


def test_the_command_refuses_a_time_too_long_to_wait_for():
    engine = shlex.join(scripted("a1"))
    result = run_arena(engine, engine, "--movetime", str(10**20))
    assert result.returncode == 2
    assert "3600000" in result.stderr


@pytest.mark.parametrize(("answer", "reason"), [("none", "no move"), ("z9", "illegal move")])
def test_games_without_a_legal_move_are_counted_apart(answer, reason):
    engines = partial(EngineClient, scripted("a1")), partial(EngineClient, scripted(answer))
    games = list(play_match(*engines, VARIANTS["shax"], [()], Limits(depth=1), concurrency=2))
    assert all(game.reason.startswith(reason) for game in games)
    score = Score.of(games)
    assert (score.wins, score.first_faults, score.second_faults) == (0, 0, 2)


@pytest.mark.parametrize(("answer", "cause"), [("die", "exited with code 3"), ("hang", "sent no")])
def test_a_dead_or_silent_engine_is_an_error(answer, cause):
    with EngineClient(scripted(answer), grace_s=0.1 if answer == "hang" else 60) as engine:
        for expected in (cause, "exited"):
            with pytest.raises(EngineError, match=f"Scripted engine {expected}"):
                engine.best_move(Position.start("shax"), [], Limits(movetime_ms=1))


def test_a_refused_option_is_an_error_rather_than_a_match_without_it():
    with pytest.raises(EngineError, match="Scripted engine refused: unknown option 'Levle'"):
        EngineClient(scripted("a1"), {"Levle": "6"})


def test_the_interval_treats_an_openings_two_games_as_one_sample():
    def score(winners):
        return Score.of(Game(n, (), winner, "") for n, winner in enumerate(winners * 25))

    openings_decide = score(["white", "white", "black", "black"])
    engines_take_turns = score(["white", "black", "black", "white"])
    assert openings_decide.share == engines_take_turns.share == 0.5
    assert openings_decide.high == pytest.approx(0.527, abs=0.001)
    assert engines_take_turns.high == pytest.approx(0.640, abs=0.001)


def test_openings_leave_the_game_open_or_are_refused():
    for opening in random_openings(VARIANTS["morris3"], 30, 8, seed=1):
        position = Position.start("morris3")
        for move in opening:
            position = position.play(move)
        assert not position.outcome()
    with pytest.raises(ValueError, match="over before 40"):
        random_openings(VARIANTS["morris3"], 1, 40, seed=1)
