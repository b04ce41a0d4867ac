"""Bad input on the socket and over HTTP gets a clear refusal, and harms nobody else."""

import json
import logging
import random

import pytest

from tests.support.games import Match
from tests.support.lobby import refusal
from tests.support.waiting import eventually

BAD_MESSAGES = [
    b"\x00\x01binary",
    "",
    "not json",
    "[]",
    "null",
    "[" * 2_000,
    "[" * 100_000,
    '{"type":"ping","x":' + "[" * 2_000 + "]" * 2_000 + "}}",
    '{"type":"teleport"}',
    '{"type":7}',
    '{"type":"watch"}',
    '{"type":"watch","game":"a\\u0000b"}',
    '{"type":"watch","game":"abc\\n"}',
    '{"type":"watch","game":"no-such-game"}',
    '{"type":"move","game":"GAME","seq":NaN,"move":"d6"}',
    '{"type":"move","game":"GAME","seq":1e400,"move":"d6"}',
    '{"type":"move","game":"GAME","seq":' + "9" * 3_000 + ',"move":"d6"}',
    '{"type":"move","game":"GAME","seq":-1,"move":"d6"}',
    '{"type":"move","game":"GAME","seq":true,"move":"d6"}',
    '{"type":"move","game":"GAME","seq":1,"move":"\\ud800"}',
    '{"type":"move","game":"GAME","seq":1,"move":"d6\\u0000"}',
    '{"type":"move","game":"GAME","seq":1,"move":""}',
    '{"type":"say","game":"GAME","text":"a\\u0000"}',
    '{"type":"seek","variants":["chess"]}',
    '{"type":"seek","variants":["shax"],"time_control":{"initial":0,"increment":-1}}',
]
ODD_VALUES = [
    *(None, True, -1, 0, 1, 2**31, 2**63, 10**30, 1.5, [], {}, [[]], {"a": {}}),
    *("", " ", "\x00", "\ud800", "é" * 50, "x" * 900, "' OR 1=1 --", "<b>", "\r\n", "%", "../.."),
    *("shax", "white", "draw", "win", "d6", "self", "9999-99-99", "0001-01-01", ["shax"]),
    {"initial": 60, "increment": 0},
]


@pytest.fixture(autouse=True)
def nothing_fails(caplog, capsys):
    yield
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
    assert "Traceback" not in "".join(capsys.readouterr())


async def test_each_bad_message_gets_an_error_and_the_game_goes_on(each_site, clients):
    match = await Match.of_guests(clients, each_site.url)
    for message in BAD_MESSAGES:
        text = message.replace("GAME", match.id) if isinstance(message, str) else message
        await match.white.connection.send(text)
        error = await match.white.expect("error")
        assert error["code"] in ("bad_request", "too_large", "not_found", "bad_notation"), message
        assert 0 < len(error["message"]) < 400
    await match.play("d6", "d5")
    assert "error" not in [m["type"] for m in match.black.history]


async def test_an_error_echoes_the_ref_even_of_a_malformed_message(site, clients):
    socket = await clients.anonymous(site.url).socket()
    for ref in ("mine", 7):
        await socket.send("watch", ref=ref)
        assert "`game`" in (await socket.expect("error", ref=ref))["message"]


async def test_random_messages_never_break_the_socket(each_site, clients):
    match, dice = await Match.of_guests(clients, each_site.url), random.Random(1)
    for _ in range(600):
        kind = dice.choice(list(each_site.registry.sockets.by_type))
        message = {
            f: dice.choice(ODD_VALUES) for f in kind.__struct_fields__ if dice.random() < 0.6
        }
        if dice.random() < 0.8:
            message["game"] = match.id
        await match.white.connection.send(
            json.dumps(message | {"type": kind.__struct_config__.tag})
        )
    # Unlike a pong, this answer cannot be to one of the random messages.
    await refusal(match.white, "nothing")
    await eventually(lambda: not each_site.requests)
    await refusal(match.white, "nothing")
    assert "internal" not in [m.get("code") for m in match.white.history]


async def test_random_requests_to_every_route_get_no_server_error(each_site, clients):
    player, dice = await clients.account(each_site.url, "Fuzzed"), random.Random(1)
    match = await Match.between(player, await clients.guest(each_site.url))
    description = await player.get("/openapi.json")
    schemas = description["components"]["schemas"]
    operations = [
        (method, path, operation)
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
        if path != "/api/sessions/current"
    ]
    assert len(operations) > 30
    words = [v for v in ODD_VALUES if isinstance(v, str | int) and v not in ("", "\ud800")]
    words = [*words, *[match.id, player.name, player.id] * 6]

    for method, path, operation in operations * 8:
        query = {}
        for parameter in operation.get("parameters", []):
            word = str(dice.choice(words))
            if parameter["in"] == "path":
                quoted = "".join(f"%{byte:02X}" for byte in word.encode())
                path = path.replace(f"{{{parameter['name']}}}", quoted)
            elif dice.random() < 0.3:
                query[parameter["name"]] = word
        content = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        name = content.get("schema", {}).get("$ref", "").rpartition("/")[2]
        fields = schemas.get(name, {}).get("properties", {})
        body = json.dumps({field: dice.choice(ODD_VALUES) for field in fields}).encode()
        body = body if dice.random() < 0.8 else dice.randbytes(40)
        answer = await player.http.request(method, path, params=query, content=body)
        if not answer.is_success:
            assert answer.json()["code"] != "internal", (method, path, query, body)
            assert "Traceback" not in answer.json()["message"]


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        (b"", 400, "truncated"),
        (b'{"variant": "chess", "opponent": "self"}', 400, "chess"),
        (b'{"variant": "shax", "opponent": "computer", "level": 10}', 400, "level"),
        (b'{"variant": "shax", "opponent": "self", "position": "\xff"}', 400, "UTF-8"),
        (b'{"x": ' + b"[" * 50_000, 400, "nested"),
        (b" " * 70_000, 413, "64 KiB"),
    ],
    ids=["empty", "variant", "level", "encoding", "nesting", "size"],
)
async def test_a_bad_body_is_refused_with_its_cause(site, clients, body, status, says):
    answer = await (await clients.guest(site.url)).http.post("/api/games", content=body)
    assert answer.status_code == status
    assert says in answer.json()["message"]
