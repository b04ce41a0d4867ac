"""What deploy/nginx.conf passes on, as seen by stand-ins that answer with the headers they got."""

import json
import re
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.proxy import CONFIGURATION, Proxy, has_ipv6
from tests.support.service import HOST

FORGED = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https"}
PAGE = Path(__file__).parents[2] / "docs/operating.md"


class Echo(BaseHTTPRequestHandler):
    def do_GET(self):
        lacks_it = self.path.startswith("/assets/") and self.path != self.server.only_asset
        self.send_response(404 if lacks_it else 200)
        self.end_headers()
        self.wfile.write(json.dumps(dict(self.headers)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def start_proxy():
    with ExitStack() as stack:
        ports = {}
        for address in set(re.findall(r"server (\S+:8000)", CONFIGURATION.read_text())):
            echo = stack.enter_context(ThreadingHTTPServer((HOST, 0), Echo))
            echo.only_asset = f"/assets/{len(ports)}.js"
            threading.Thread(target=echo.serve_forever, args=[0.01]).start()
            stack.callback(echo.shutdown)
            ports[address] = echo.server_port
        yield lambda **options: stack.enter_context(Proxy(ports, **options))


async def test_nodes_are_told_the_visitors_address_and_not_what_the_visitor_claims(
    start_proxy, clients
):
    proxy = start_proxy()

    seen = await clients.anonymous(proxy.url, headers=FORGED).get("/")

    assert (seen["X-Forwarded-For"], seen["X-Forwarded-Proto"]) == (HOST, "http")
    assert seen["Host"] == f"{HOST}:{proxy.port}"


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
async def test_a_visitor_on_ipv6_has_their_own_address(start_proxy, clients):
    seen = await clients.anonymous(f"http://[::1]:{start_proxy().port}").get("/")

    assert seen["X-Forwarded-For"] == "::1"


@pytest.mark.parametrize(
    ("offered", "passed"), [("h2c", None), ("websocket", "websocket"), ("WebSocket", "websocket")]
)
async def test_only_an_upgrade_to_a_websocket_is_passed_on(start_proxy, clients, offered, passed):
    headers = {"Connection": "Upgrade", "Upgrade": offered}

    seen = await clients.anonymous(start_proxy().url, headers=headers).get("/")

    assert (seen.get("Upgrade"), seen.get("Connection")) == (passed, passed and "upgrade")


async def test_behind_a_balancer_named_as_in_the_manual_nodes_are_told_what_that_saw(
    start_proxy, clients
):
    [lines] = re.findall(r"```nginx\n(set_real_ip_from.*?)```", PAGE.read_text(), re.DOTALL)
    proxy = start_proxy(local=lines.replace("192.0.2.1", HOST))
    chain = {"X-Forwarded-For": "203.0.113.9, 198.51.100.7"}

    seen = await clients.anonymous(proxy.url, headers=chain).get("/")

    assert (seen["X-Forwarded-For"], seen["X-Forwarded-Proto"]) == ("198.51.100.7", "https")


async def test_in_a_rolling_upgrade_a_script_comes_from_whichever_node_has_it(start_proxy, clients):
    visitor = clients.anonymous(start_proxy().url)

    answers = [await visitor.http.get(f"/assets/{name}.js") for name in "001120"]

    assert [answer.status_code for answer in answers] == [200, 200, 200, 200, 404, 200]
