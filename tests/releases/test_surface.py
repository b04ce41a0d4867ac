"""A release's API description, commands, Python names and migrations still stand."""

import hashlib
import sys

import pytest

from tests.releases.corrections import check
from tests.releases.openapi import openapi_breaks
from tests.releases.pinned import ROOT
from tests.releases.surface import command_breaks, probe, python_breaks


@pytest.fixture(scope="module")
def todays(release):
    return probe(sys.executable, release.folder / "library.txt")


async def test_the_openapi_document_promises_all_that_it_did(release, start_node, clients):
    document = await clients.anonymous(start_node().url).get("/openapi.json")
    check(release.commit, openapi_breaks(release.json("openapi.json"), document))


def test_commands_and_flags_are_all_there(release, todays):
    was = release.json("surface.json")["commands"]
    check(release.commit, command_breaks(was, todays["commands"]))


def test_python_names_take_the_calls_that_they_took(release, todays):
    was = release.json("surface.json")["python"]
    check(release.commit, python_breaks(was, todays["python"]))


def test_released_migrations_are_never_edited(release):
    pinned = release.json("surface.json")["migrations"]
    assert pinned
    for name, digest in pinned.items():
        source = (ROOT / "migrations/versions" / name).read_text("utf-8")
        assert hashlib.sha256(source.encode()).hexdigest() == digest, f"{name} was edited"
