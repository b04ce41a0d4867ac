"""What the test harness promises: no silent skip in CI, and no server left behind."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.programs import REDIS
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("ci", "status", "summary"), [("", 0, "1 skipped"), ("true", 1, "1 failed")]
)
def test_a_missing_program_skips_with_its_install_line_but_fails_ci(tmp_path, ci, status, summary):
    test = tmp_path / "test_it.py"
    test.write_text("from tests.support.programs import REDIS\ndef test_it(): REDIS.path()")
    variables = {"CI": ci, REDIS.variable: str(tmp_path / "absent"), "PYTHONPATH": str(ROOT)}

    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-ra", "-p", "tests.support.reporting", test],
        cwd=tmp_path,
        env=os.environ | variables | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )

    assert done.returncode == status
    assert summary in done.stdout
    assert REDIS.how_to_install in done.stdout


@pytest.mark.parametrize(
    ("platform", "has_apt", "advice"),
    [
        ("linux", True, "run `sudo apt-get install redis-server`"),
        ("linux", False, "install your system's package that has redis-server or valkey-server"),
        ("darwin", False, "run `brew install redis`"),
    ],
)
def test_the_advice_fits_the_system(tmp_path, monkeypatch, platform, has_apt, advice):
    if has_apt:
        (tmp_path / "apt-get").touch(0o755)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        patch.setattr(sys, "platform", platform)
        assert REDIS.how_to_install == advice


async def test_a_server_does_not_outlive_a_test_run_that_is_killed(tmp_path):
    REDIS.path()
    script = (
        "import os; from tests.support.redis import Redis; "
        "print(Redis().start().pid, flush=True); os.kill(os.getpid(), 9)"
    )
    variables = os.environ | {"TMPDIR": str(tmp_path)}
    runner = psutil.Popen(
        [sys.executable, "-c", script], cwd=ROOT, env=variables, stdout=subprocess.PIPE
    )
    pid = int(runner.communicate()[0])

    def has_ended():
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await eventually(has_ended)
