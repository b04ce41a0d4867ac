"""`jare serve` starts from variables too, and says in one line why it cannot start."""

import json
import socket
import subprocess
import sys

import pytest

from jare_server.runtime.migrate import migrate
from tests.support.node import environment_without_settings
from tests.support.redis import Redis
from tests.support.service import reserve_port


def complaint(*flags, program=("-m", "jare_server"), **variables):
    done = subprocess.run(
        [sys.executable, *program, "serve", "--port", "0", *map(str, flags)],
        env=environment_without_settings() | variables,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is already in use" in complaint("--port", port, "--data-dir", tmp_path)


def test_an_unreachable_database_is_named_without_its_password():
    with reserve_port() as closed:
        place = f"127.0.0.1:{closed.getsockname()[1]}/site"
        line = complaint(JARE_DATABASE_URL=f"postgresql://jare:secret@{place}")
    assert f"cannot use the database at postgresql://jare:***@{place}" in line


async def test_a_database_that_cannot_be_written(shared_postgres, postgres_url):
    await migrate(postgres_url)
    name = postgres_url.rpartition("/")[2]
    shared_postgres.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert "read-only" in complaint("--database-url", postgres_url)


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write to the data folder" in complaint("--data-dir", tmp_path / "file" / "data")


def test_a_file_that_is_no_database_is_left_as_it_was(tmp_path):
    file = tmp_path / "jare.sqlite3"
    file.write_text("notes " * 500)
    assert "not a database" in complaint("--data-dir", tmp_path)
    assert file.read_text() == "notes " * 500


@pytest.mark.parametrize(
    ("variable", "value", "says"),
    [
        ("JARE_WORKERS", "many", "JARE_WORKERS: "),
        ("JARE_REDIS_URL", "redis://127.0.0.1?ssl_cert_reqs=none", "needs a rediss:// URL"),
        ("JARE_REDIS_URL", "localhost", "redis://"),
    ],
)
def test_a_bad_setting(tmp_path, variable, value, says):
    assert says in complaint("--data-dir", tmp_path, **{variable: value})


def test_a_sqlite_that_is_too_old(tmp_path):
    old = "import sqlite3; sqlite3.sqlite_version_info = 3, 34, 1; import jare_server.__main__"
    line = complaint("--data-dir", tmp_path, program=("-c", old))
    assert "SQLite 3.34.1, and Jare needs 3.35 or later" in line


def test_a_redis_that_is_too_old(tmp_path):
    with Redis("--rename-command", "SMISMEMBER", "") as old:
        line = complaint("--data-dir", tmp_path, "--redis-url", old.url)
    assert "Jare needs Redis 6.2 or later" in line
    assert old.password not in line


def test_a_second_server_on_one_file_is_refused_and_logs_can_be_json(start_node):
    node = start_node(env={"JARE_LOG_FORMAT": "json"})
    assert "another `jare serve` is using" in complaint("--data-dir", node.data_dir)
    assert node.terminate() == 0
    lines = [json.loads(line) for line in node.log().splitlines()]
    assert (lines[0]["event"], lines[0]["address"]) == ("serving", node.url)
