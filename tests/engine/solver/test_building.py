"""`jare tables`, and what happens to files that are damaged, missing or half written."""

import os
import shutil
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from filelock import FileLock
from typer.testing import CliRunner

from jare_engine import VARIANTS, Position
from jare_engine.ai.solver.files import TableFile, write_table
from jare_engine.ai.solver.headers import has_full_tables
from jare_engine.ai.solver.solution import Solution
from jare_server.cli.tables import tables

SHAX = VARIANTS["shax"]
THREE_EACH = Position.parse(SHAX, "WW./W../.../B...../B../.B./... w 0 0 - - 0")
IN_THE_FIRST_BLOCK = Position.parse(SHAX, "WWB/BWB/.../....../.../.../... w 0 0 - - 0")


@pytest.fixture
def folder(shax_tables, tmp_path):
    return shutil.copytree(shax_tables, tmp_path / "tables")


@pytest.fixture
def run(folder):
    return lambda line: CliRunner().invoke(tables, line, env={"JARE_TABLES_DIR": str(folder)})


def flip(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


DAMAGE = {
    "empty": (lambda data: b"", "does not start as a table does"),
    "version": (lambda data: flip(data, 9), "has format 257"),
    "header": (lambda data: flip(data, 30), "in its header"),
    "block": (lambda data: flip(data, 900), "in block 0"),
    "directory": (lambda data: data[:-3], "in its directory"),
    "cut": (lambda data: data[:5000], "cut short"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_named_once_and_gives_no_answer_until_mended(folder, kind):
    damage, complaint = DAMAGE[kind]
    path, errors = folder / "shax" / "sliding-06.table", []
    sound = path.read_bytes()
    path.write_bytes(damage(sound))
    solution = Solution(folder, on_error=errors.append)
    assert solution.value(IN_THE_FIRST_BLOCK) is solution.value(IN_THE_FIRST_BLOCK) is None
    (error,) = errors
    assert str(path) in str(error) and complaint in str(error)
    path.write_bytes(sound)
    assert solution.value(IN_THE_FIRST_BLOCK)


def test_another_variants_file_is_refused(folder):
    shutil.copytree(folder / "shax", folder / "shax-traditional")
    errors, position = [], Position.parse("shax-traditional", str(THREE_EACH))
    assert Solution(folder, on_error=errors.append).value(position) is None
    assert "is not the table sliding-06 of shax-traditional" in str(errors[0])


def test_a_missing_file_is_named_unless_no_tables_were_built(folder, caplog):
    assert Solution(folder / "none").value(THREE_EACH) is None
    assert not caplog.text
    (folder / "shax" / "sliding-06.table").unlink()
    assert Solution(folder).value(THREE_EACH) is None
    assert "sliding-06.table is missing" in caplog.text


def test_full_tables_are_present_only_when_each_file_is(small, small_tables, tmp_path):
    assert has_full_tables(small_tables, small)
    assert not has_full_tables(small_tables, VARIANTS["morris9"])
    copy = shutil.copytree(small_tables, tmp_path / "copy")
    os.truncate(copy / "small" / "sliding-11.table", 100)
    assert not has_full_tables(copy, small)


def test_asking_for_full_tables_loads_neither_numba_nor_numpy():
    code = "import sys, jare_engine.ai.solver.headers; print({'numba', 'numpy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_build_goes_on_from_the_files_that_a_killed_one_left(folder, run):
    done, unfinished = (folder / "shax" / f"sliding-0{pieces}.table" for pieces in (6, 7))
    expected, written = unfinished.read_bytes(), done.stat().st_mtime_ns
    os.truncate(unfinished.rename(unfinished.with_suffix(".part")), 1000)
    result = run("build --variant shax --pieces 7")
    assert result.exit_code == 0 and "Solved 7 pieces" in result.output
    assert unfinished.read_bytes() == expected and done.stat().st_mtime_ns == written
    assert not list(folder.glob("*/*.part"))


def test_a_build_names_a_damaged_file_and_makes_it_again(folder, run):
    path = folder / "shax" / "sliding-06.table"
    sound = path.read_bytes()
    path.write_bytes(flip(sound, 900))
    assert f"{path} is damaged in block 0" in run("build --pieces 7").output
    assert path.read_bytes() == sound


def test_a_build_does_not_start_without_room_on_the_disk(folder, run, monkeypatch):
    usage = shutil.disk_usage(folder)._replace(free=10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    result = run("build")
    assert result.exit_code == 1 and "has 1.00 GB free" in result.output
    assert len(list(folder.glob("*/*.table"))) == 2


def test_two_builds_cannot_share_a_folder(folder, run):
    with FileLock(folder / "shax" / "build.lock"):
        result = run("build --pieces 8")
    assert result.exit_code == 1 and "another build is writing" in result.output


def test_only_shax_can_be_built(run):
    result = run("build --variant morris9")
    assert result.exit_code == 2 and "shax-traditional" in result.output


@pytest.mark.parametrize("mode", ["", "--samples 40"])
def test_a_check_passes_sound_tables_and_names_a_missing_one(run, mode):
    assert run(f"check --pieces 7 {mode}").exit_code == 0
    result = run(f"check --pieces 8 {mode}")
    assert result.exit_code == 1 and "sliding-08.table is missing" in result.output


@pytest.mark.parametrize(
    ("mode", "wrong", "complaint"),
    [("", 1, "06.table disagrees with the moves"), ("--samples 40", 50_000, "but its best move")],
)
def test_a_check_finds_wrong_distances_behind_a_right_checksum(folder, run, mode, wrong, complaint):
    table = TableFile(folder, SHAX, "sliding-06")
    values = table.read_all()
    decided = Random(1).sample(np.flatnonzero(values).tolist(), wrong)
    values[decided] += 4
    write_table(folder, SHAX, "sliding-06", table.keys, values)
    result = run(f"check --pieces 6 {mode}")
    assert result.exit_code == 1 and complaint in result.output
