"""docker-compose.yml and the Dockerfile, as far as they can be checked with no Docker engine."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from jare_server.runtime.settings import Settings

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")


def instruction(name):
    return re.findall(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)[-1]


@pytest.mark.parametrize(
    ("given", "missing"),
    [("POSTGRES_PASSWORD", "REDIS_PASSWORD"), ("REDIS_PASSWORD", "POSTGRES_PASSWORD")],
)
def test_there_is_no_default_password(compose_config, given, missing):
    done = compose_config(**{given: "secret"})

    assert done.returncode != 0
    assert missing in done.stderr


def test_only_the_proxy_can_be_reached_from_outside(services):
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_nodes_use_the_passwords_that_their_servers_are_given(services):
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"] == "first-secret"
    assert services["redis"]["command"][-2:] == ["--requirepass", "second-secret"]
    for name in ("node1", "node2"):
        variables = services[name]["environment"]
        assert ":first-secret@postgres:" in variables["JARE_DATABASE_URL"]
        assert ":second-secret@redis:" in variables["JARE_REDIS_URL"]


def test_nodes_trust_the_proxy_and_nobody_else(services):
    proxy = services["proxy"]["networks"]["default"]["ipv4_address"]

    for name in ("node1", "node2"):
        assert services[name]["environment"]["JARE_TRUSTED_PROXIES"] == proxy


def test_the_network_has_ipv6_so_that_docker_passes_on_visitors_addresses(compose_config):
    done = compose_config(POSTGRES_PASSWORD="first", REDIS_PASSWORD="second")
    network = yaml.safe_load(done.stdout)["networks"]["default"]

    assert network["enable_ipv6"]
    assert any(":" in pool["subnet"] for pool in network["ipam"]["config"])


def test_every_variable_that_a_node_is_given_is_a_setting():
    given = set(re.findall(r"JARE_(\w+)", DOCKERFILE + (ROOT / "docker-compose.yml").read_text()))

    assert given
    assert given <= {name.upper() for name in Settings.model_fields}


def test_the_image_does_not_run_as_root():
    assert int(instruction("USER")) != 0


def test_the_images_health_check_passes_only_while_the_node_is_up(start_node):
    node = start_node()
    _, *arguments = json.loads(instruction("HEALTHCHECK").partition(" CMD ")[2])

    def check():
        port = {"JARE_PORT": str(node.port)}
        return subprocess.run([sys.executable, *arguments], env=port, capture_output=True)

    assert check().returncode == 0
    node.kill()
    assert check().returncode == 1
