"""Each `JARE_*` variable of a release still has its effect, with no flag to help it."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import redis

from tests.releases.actor import COMPILING_S
from tests.releases.replaying import TODAY
from tests.support.node import Node, environment_without_settings
from tests.support.waiting import eventually

EXPORTS_PAST_THE_LIMIT = 20


class NodeWithoutFlags(Node):
    def _command(self):
        return [*TODAY, "serve"]


@pytest.fixture(scope="module")
def node():
    node = NodeWithoutFlags()
    node.env = {
        "JARE_HOST": "localhost",
        "JARE_PORT": str(node.port),
        "JARE_DATA_DIR": str(node.data_dir),
        "JARE_WORKERS": "0",
        "JARE_NO_RATE_LIMITS": "true",
        "JARE_TRUSTED_PROXIES": "192.0.2.1",
        "JARE_LOG_FORMAT": "json",
    }
    with node:
        yield node


def test_every_variable_of_the_release_is_tried_here(release):
    tried = re.findall(r'"(JARE_\w+)":', Path(__file__).read_text("utf-8"))
    assert set(release.json("surface.json")["variables"]) <= set(tried)


def test_the_data_folder_gets_the_file_that_a_release_would_have_left(node):
    assert (node.data_dir / "jare.sqlite3").is_file()


async def test_the_node_says_that_it_is_at_the_named_host_and_port(node):
    await eventually(lambda: f"http://localhost:{node.port}" in node.log())


def test_a_json_log_line_has_its_keys(node):
    lines = [json.loads(line) for line in node.log().splitlines() if line.startswith("{")]
    assert lines and all(line.keys() >= {"timestamp", "level", "event"} for line in lines)


async def test_no_workers_means_no_computer(node, clients):
    guest = await clients.guest(node.url)
    answer = await guest.http.post("/api/games", json={"variant": "shax", "opponent": "computer"})
    assert answer.json()["code"] == "computer_busy"


async def test_rate_limits_are_lifted(node, clients):
    guest = await clients.guest(node.url)
    for _ in range(EXPORTS_PAST_THE_LIMIT):
        await guest.get("/api/me/export")


async def test_only_the_named_proxies_are_believed(node, clients):
    page = await clients.anonymous(node.url).http.get("/", headers={"X-Forwarded-Proto": "https"})
    assert f'content="{node.url}/' in page.text


async def test_a_bot_signs_in_with_its_token(node, clients):
    visitor = clients.anonymous(node.url)
    account = await visitor.post("/api/accounts", name="Pebble", password="long enough", bot=True)
    variables = environment_without_settings() | {"JARE_TOKEN": account["token"]}
    command = [*TODAY, "bot", "--server", node.url, "--engine", shlex.join([*TODAY, "engine"])]
    with subprocess.Popen(command, env=variables) as bot:  # noqa: ASYNC220

        async def online():
            return (await visitor.get("/api/bots"))["players"]

        try:
            assert [
                player["name"] for player in await eventually(online, timeout_s=COMPILING_S)
            ] == ["Pebble"]
        finally:
            bot.terminate()


async def test_a_quiet_node_uses_the_named_postgresql_and_redis(
    shared_postgres, postgres_url, private_redis, start_node, clients
):
    variables = {
        "JARE_DATABASE_URL": postgres_url,
        "JARE_REDIS_URL": private_redis.url,
        "JARE_LOG_LEVEL": "error",
        "JARE_LOG_FORMAT": "json",
    }
    node = start_node(env=variables)
    assert shared_postgres.sql("SELECT count(*) FROM alembic_version", postgres_url) == "1"
    with redis.Redis.from_url(private_redis.url) as server:
        await eventually(server.pubsub_channels)
    assert '"info"' not in node.log()
