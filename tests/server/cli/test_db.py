import asyncio
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from jare_server.cli.db import db
from jare_server.runtime.migrate import migrate
from tests.support.service import reserve_port
from tests.support.waiting import eventually


async def copy(*places, **options):
    return await asyncio.to_thread(CliRunner().invoke, db, ["copy", *map(str, places)], **options)


@pytest.fixture
async def site_file(tmp_path):
    path = tmp_path / "site.sqlite3"
    await migrate(f"sqlite:///{path}")
    return path


async def test_a_game_copied_from_a_running_site_goes_on_in_postgresql(
    start_node, clients, site_file, postgres_url
):
    old = start_node(database_url=f"sqlite:///{site_file}")
    player = await clients.guest(old.url)
    game = await player.create_game("shax", "self")
    socket = await player.socket()
    moved = await socket.move(game["id"], (await socket.watch(game["id"]))["seq"], "d6")

    command = [sys.executable, "-m", "jare_server", "db", "copy", site_file, postgres_url]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (0, "")
    assert "(games: 1, players: 1)" in done.stdout
    socket = await player.socket(start_node(database_url=postgres_url).url)
    assert (await socket.watch(game["id"]))["moves"] == ["d6"]
    await socket.move(game["id"], moved["seq"], "a1")


async def test_a_terminal_gets_a_progress_bar(site_file, tmp_path):
    with closing(sqlite3.connect(site_file)) as site, site:
        site.execute("INSERT INTO events (game_id, seq, data) VALUES ('a', 0, ''), ('a', 1, '')")
    terminal = {"TTY_COMPATIBLE": "1", "TERM": "xterm"}
    result = await copy(site_file, tmp_path / "back up? 100%.sqlite3", env=terminal)

    assert result.exit_code == 0
    assert re.search("Verifying.*━━━.*2/2", result.stderr)
    assert (tmp_path / "back up? 100%.sqlite3").stat().st_size > 0


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("{folder}/absent", "{folder}/new", "cannot read the source: there is no file"),
        ("{folder}/notes.txt", "{folder}/new", "cannot read the source: file is not a database"),
        ("{site}", "{folder}/notes.txt", "cannot write the target: file is not a database"),
        ("{site}", "{folder}/absent/new", "cannot write the target: [Errno 2] No such file"),
        ("{site}", "{folder}", "cannot write the target: unable to open"),
        ("{site}", "postgresql://jare:hunter2@{closed}/jare", "cannot write the target: [Errno"),
        ("{site}", "postgresql:/jare:hunter2@{closed}/jare", "a database URL looks like"),
        ("{site}", "host=127.0.0.1 password=hunter2", "a database URL looks like"),
        ("mysql://jare:hunter2@{closed}/jare", "{folder}/new", "a database URL looks like"),
        ("postgresql://jare:hunter2@{closed}/jare?colour=red", "{folder}/new", "`colour`"),
        ("postgresql://jare:hunter2@{open}/jare", "{folder}/new", "authentication failed"),
    ],
)
async def test_each_failure_gets_one_line_with_its_cause_and_no_password(
    request, site_file, tmp_path, source, target, cause
):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    with reserve_port() as unused:
        places = {"folder": tmp_path, "site": site_file}
        places["closed"] = "{}:{}".format(*unused.getsockname())
        if "{open}" in source:
            places["open"] = f"127.0.0.1:{request.getfixturevalue('shared_postgres').port}"
        result = await copy(source.format(**places), target.format(**places))

    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert cause in line
    assert "hunter2" not in line
    assert sorted(path.name for path in tmp_path.iterdir()) == ["notes.txt", "site.sqlite3"]


async def test_a_terminated_copy_leaves_no_file(site_file, tmp_path):
    with closing(sqlite3.connect(site_file)) as site, site:
        site.executemany("INSERT INTO events VALUES ('g', ?, '{}')", zip(range(400_000)))
    backup = tmp_path / "backup.sqlite3"
    command = ["-m", "jare_server", "db", "copy", site_file, backup]
    process = await asyncio.create_subprocess_exec(sys.executable, *command, stderr=subprocess.PIPE)
    await eventually(backup.exists, timeout_s=60)
    process.terminate()
    _, said = await process.communicate()
    assert (process.returncode, backup.exists()) == (1, False)
    assert b"the copy was stopped" in said
