import os
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.programs import COMPOSE

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def compose_config(tmp_path_factory):
    """Runs `docker-compose config`, which needs no Docker engine, with no .env but these."""
    empty = tmp_path_factory.mktemp("compose") / "empty.env"
    empty.touch()

    def run(**variables):
        files = ("--file", ROOT / "docker-compose.yml", "--env-file", empty)
        return subprocess.run(
            [COMPOSE.path(), *files, "config"],
            env={"PATH": os.environ["PATH"], **variables},
            capture_output=True,
            text=True,
        )

    return run


@pytest.fixture(scope="session")
def services(compose_config):
    done = compose_config(POSTGRES_PASSWORD="first-secret", REDIS_PASSWORD="second-secret")
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]
