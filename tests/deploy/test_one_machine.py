"""What docs/https.md installs: the Caddyfile, the systemd units and the daily backup."""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.caddy import Caddy
from tests.support.node import Node, environment_without_settings
from tests.support.programs import SYSTEMD

ROOT = Path(__file__).parents[2]
UNITS = sorted((ROOT / "deploy/systemd").iterdir())


@pytest.fixture(scope="module")
def node():
    with Node(rate_limits=True) as running:
        yield running


@pytest.fixture(scope="module")
def caddy(node):
    with Caddy(node.port) as running:
        yield running


@pytest.fixture
def installed(tmp_path):
    """A stand-in for /opt/jare/bin."""
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "jare").symlink_to(Path(sys.executable).with_name("jare"))
    shutil.copy(ROOT / "deploy/jare-backup", folder)
    return folder


async def test_a_game_goes_on_through_caddy_while_the_site_restarts(node, caddy, clients):
    white, black = await clients.guest(caddy.url), await clients.guest(caddy.url)
    game_id = (await white.create_game("morris3", side="white"))["id"]
    await black.join(game_id)

    async def play(*moves):
        sockets = [await p.socket(ssl=caddy.trust(), origin=caddy.url) for p in (white, black)]
        [game, _] = [await socket.watch(game_id) for socket in sockets]
        for index, move in enumerate(moves):
            await sockets[index % 2].move(game_id, game["seq"] + index, move)

    await play("a1", "b1")
    await asyncio.to_thread(node.stop)
    node.start(wait=False)
    assert (await white.game(game_id))["moves"] == ["a1", "b1"]
    await play("a2", "b2", "a3")

    assert (await black.game(game_id))["winner"] == "white"


async def test_visitors_get_https_a_secure_cookie_and_no_metrics(caddy):
    async with httpx.AsyncClient(base_url=caddy.url, verify=caddy.trust(), trust_env=False) as http:
        plain = await http.get(f"http://localhost:{caddy.plain_port}/learn")
        guest = await http.post("/api/guests", headers={"Origin": caddy.url})
        metrics = [await http.get(path) for path in ("/metrics", "/%6detrics", "/metrics?a")]

    assert re.fullmatch(r"https://localhost(:\d+)?/learn", plain.headers["location"])
    assert "Secure" in guest.headers["set-cookie"]
    assert [answer.status_code for answer in metrics] == [404] * 3


async def test_each_visitor_has_the_limits_of_their_own_address(caddy):
    async def guess(address, times):
        transport = httpx.AsyncHTTPTransport(verify=caddy.trust(), local_address=address)
        wrong = {"name": "Ayaan", "password": "not the password"}
        async with httpx.AsyncClient(base_url=caddy.url, transport=transport) as http:
            for count in range(times):
                claimed = {"X-Forwarded-For": f"203.0.113.{count}"}
                answer = await http.post("/api/sessions", json=wrong, headers=claimed)
        return answer.status_code

    assert await guess("127.0.0.2", times=14) == 429
    assert await guess("127.0.0.3", times=1) == 401


def test_systemd_finds_nothing_wrong_with_the_units(installed, tmp_path):
    copies = [tmp_path / unit.name for unit in UNITS]
    for unit, copy in zip(UNITS, copies, strict=True):
        copy.write_text(unit.read_text().replace("/opt/jare/bin", str(installed)))

    done = subprocess.run([SYSTEMD.path(), "verify", *copies], capture_output=True, text=True)

    # It only warns of a misspelt key, and also reports on the system's own units.
    assert (done.returncode, [line for line in done.stderr.splitlines() if "jare" in line]) == (
        0,
        [],
    )


async def test_the_backup_keeps_the_latest_copies_and_deletes_none_when_it_fails(
    node, installed, tmp_path, start_node, clients
):
    player = await clients.guest(node.url)
    game_id = (await player.create_game())["id"]
    backups = tmp_path / "the backups"
    backups.mkdir()
    old = [backups / f"jare-202001{day:02}-033000.sqlite3" for day in range(1, 16)]
    unrelated = backups / "jare-before-upgrade.sqlite3"
    for file in (*old, unrelated):
        file.touch()
    unit = (ROOT / "deploy/systemd/jare-backup.service").read_text()
    variables = environment_without_settings() | dict(re.findall(r"Environment=(\w+)=(.*)", unit))

    def back_up(data_dir):
        places = {"JARE_DATA_DIR": str(data_dir), "BACKUP_DIR": str(backups)}
        return subprocess.run([installed / "jare-backup"], env=variables | places).returncode

    assert back_up(tmp_path / "nowhere") == 1
    assert sorted(backups.iterdir()) == [*old, unrelated]

    assert back_up(node.data_dir) == 0
    *kept, latest, last = sorted(backups.iterdir())
    assert (kept, last) == (old[2:], unrelated)
    restored = clients.same_player(player, start_node(database_url=f"sqlite:///{latest}").url)
    assert (await restored.game(game_id))["status"] == "waiting"
