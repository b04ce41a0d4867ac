"""The protocol page and the OpenAPI document are true of the server."""

import json
import re
from pathlib import Path
from typing import get_args

from jare_server.errors import ErrorCode, Problem
from jare_server.games.events import Reason
from jare_server.protocol import CLIENT_MESSAGES, SERVER_MESSAGES
from jare_server.web import hub
from jare_server.web.refusals import refusal_response

PAGE = (Path(__file__).parents[3] / "docs" / "protocol.md").read_text()


def table(heading):
    """The second cell of each row under a heading, by the name in its first."""
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", section, re.MULTILINE))


def test_the_page_lists_every_message_with_its_fields():
    for heading, structs in (
        ("What a client sends", CLIENT_MESSAGES),
        ("What the server sends", SERVER_MESSAGES),
    ):
        fields = {m.__struct_config__.tag: set(m.__struct_fields__) for m in structs}
        rows = table(heading)
        assert rows.keys() == fields.keys()
        for tag in rows.keys() - {"game"}:
            assert {"ref", *re.findall(r"`(\w+)`", rows[tag])} == {"ref", *fields[tag]}, tag


def test_the_page_lists_every_reason_error_code_and_close_code():
    assert table("Why a game ended").keys() == set(get_args(Reason))
    assert {code: int(status) for code, status in table("Error codes").items()} == {
        code: refusal_response(Problem(code, "")).status_code for code in get_args(ErrorCode)
    }
    numbers = [n for name, n in vars(hub).items() if isinstance(n, int) and "SOCKETS" not in name]
    assert {str(hub.RESTARTING)} < set(map(str, numbers)) <= table("Close codes").keys()


async def test_the_examples_run(site, clients):
    white, black = await clients.guest(site.url), await clients.guest(site.url)
    game = (await white.create_game("morris9", side="white"))["id"]
    await black.join(game)
    socket = await white.socket()
    lines = re.findall(r"^([<>]) (\{.*)", PAGE.replace("GAME", game), re.MULTILINE)
    for direction, text in lines:
        message = json.loads(text)
        await (socket.send if direction == ">" else socket.expect)(message.pop("type"), **message)
    assert (await white.game(game))["reason"] == "resignation"


async def test_the_openapi_document_is_whole(site, clients):
    client = clients.anonymous(site.url)
    document = await client.get("/openapi.json")
    named = set(re.findall(r"#/components/schemas/([^\"]+)", json.dumps(document)))
    assert {"Snapshot", "Problem"} <= named <= document["components"]["schemas"].keys()
    assert "security" in document["paths"]["/api/imports"]["post"]
    assert "security" not in document["paths"]["/api/games"]["get"]


async def test_the_reference_page_and_its_styles_are_served(site, clients):
    client = clients.anonymous(site.url)
    for path, kind in {"/docs": "text/html", "/docs/styles.css": "text/css"}.items():
        answer = await client.http.get(path)
        assert (answer.status_code, answer.headers["content-type"].split(";")[0]) == (200, kind)
        assert "://" not in answer.text
    assert "reference" not in (await client.http.get("/sw.js")).text
