"""Each release's fixtures hold all that the release had, so that no part of it goes unchecked."""

import re

import pytest

from tests.releases.dumps import empty_tables
from tests.releases.openapi import operations
from tests.releases.pinned import DATABASES, RELEASES

EVENTS = {
    "created",
    "joined",
    "moved",
    "offered",
    "declined",
    "took_back",
    "time_returned",
    "ended",
}
# Only nodes that share a database write these, and a SQLite site has one node.
SHARED_BY_NODES = {"crowds"}


def all_steps(release):
    names = ("conversation.jsonl", "sqlite/reading.jsonl", "sqlite/playing-on.jsonl")
    return [step for name in names for step in release.steps(name)]


def test_the_first_release_is_pinned():
    assert "dca4fb6" in [release.commit for release in RELEASES]


@pytest.mark.parametrize("database", DATABASES)
def test_the_site_has_every_kind_of_row_and_event(release, database):
    sql = release.text(f"{database}/site.sql")
    assert empty_tables(sql) == (SHARED_BY_NODES if database == "sqlite" else set())
    assert set(re.findall(r"""'\{"type":"(\w+)","at":""", sql)) >= EVENTS


def test_every_route_was_asked_and_answered(release):
    answered = {
        step["action"]["request"].partition("?")[0]
        for step in all_steps(release)
        if step["action"]["do"] == "http" and step["answer"]["status"] < 300
    }
    missed = [
        route
        for route in operations(release.json("openapi.json"))
        if not any(re.fullmatch(route.replace("{}", "[^/]+"), request) for request in answered)
    ]
    assert not missed


def test_every_socket_message_was_sent_or_received(release):
    steps = all_steps(release)
    sent = {s["action"]["message"]["type"] for s in steps if s["action"]["do"] == "send"}
    if any(step["action"]["do"] == "lobby_listing" for step in steps):
        sent.add("watch_lobby")
    hearing = ("receive", "lobby_listing")
    received = {step["answer"]["type"] for step in steps if step["action"]["do"] in hearing}
    messages = release.json("surface.json")["messages"]
    assert messages["client"] and set(messages["client"]) <= sent
    assert messages["server"] and set(messages["server"]) <= received
