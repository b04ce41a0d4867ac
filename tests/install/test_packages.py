"""Jare as pip installs it, in an environment of its own and far from the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.node import environment_without_settings
from tests.support.programs import GIT
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.timeout(900)


def run(*command, **variables):
    environment = environment_without_settings() | variables
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def pip(*arguments, **variables):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments, **variables)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, where there is no Node.js."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", folder, ROOT)
    [sdist] = folder.glob("*.tar.gz")
    programs = tmp_path_factory.mktemp("bin")
    (programs / "sh").symlink_to(shutil.which("sh"))
    pip("wheel", "--no-deps", "--no-cache-dir", "--wheel-dir", folder, sdist, PATH=str(programs))
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Installs Jare into an environment with no development tools, and gives the command."""
    environment = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    there = ("--python", environment / "bin/python")

    def install_from(source):
        pip(*there, "uninstall", "--yes", "jare-server")
        pip(*there, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
        return [environment / "bin/jare"]

    yield install_from
    shutil.rmtree(environment)


@pytest.fixture(autouse=True)
def nothing_from_the_checkout(monkeypatch):
    monkeypatch.delenv("JARE_STATIC_DIR", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)


async def assert_serves_the_client(client):
    page = await client.http.get("/")
    assert page.headers["content-type"].startswith("text/html")
    # The service worker lists every asset, those that load late too.
    listing = page.text + (await client.http.get("/sw.js")).text
    listing += (await client.http.get("/docs")).raise_for_status().text
    assets = set(re.findall(r'/assets/[^"]+\.\w+(?=")', listing))
    assert {".js", ".css", ".json"} <= {Path(asset).suffix for asset in assets}
    for path in [*assets, "/manifest.webmanifest"]:
        response = await client.http.get(path)
        assert response.status_code == 200, path
        assert "html" not in response.headers["content-type"], path


async def test_a_wheel_built_without_node_serves_the_site_and_its_computer(
    wheel, install, start_node, clients
):
    node = start_node(program=install(wheel), workers=1)
    player = await clients.guest(node.url)
    await assert_serves_the_client(player)

    game = await player.create_game("shax", "computer", side="black", level=2)

    async def the_computer_has_moved():
        return (await player.game(game["id"]))["moves"]

    await eventually(the_computer_has_moved, timeout_s=150)
    for variant in ("shax", "shax-traditional"):
        start = {"variant": variant, "position": ".../.../.../....../.../.../... w 12 12 - - 0"}
        assert (await player.post("/api/analysis", **start, lines=0))["exact"]["result"] == "win"


async def test_an_install_from_a_git_url_serves_the_site(install, start_node, clients, tmp_path):
    # A repository of the files as they are now, so that it is not the last commit that is tested.
    git = (GIT.path(), "--git-dir", tmp_path / "jare.git")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run(*git, "init", "--bare")
    run(*git, "-C", ROOT, "--work-tree", ROOT, "add", "--all")
    run(*git, "--work-tree", ROOT, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "All")

    node = start_node(program=install(f"git+{(tmp_path / 'jare.git').as_uri()}"))

    player = await clients.guest(node.url)
    await assert_serves_the_client(player)
    assert (await player.create_game("shax", "friend"))["status"] == "waiting"
