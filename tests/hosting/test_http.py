"""Ordinary HTTP clients get their answers, whatever they offer and however they connect."""

import asyncio
import json
import urllib.error
import urllib.request

import pytest

from tests.support.games import Match
from tests.support.proxy import has_ipv6
from tests.support.service import HOST

# As Java's HttpClient and `curl --http2` send it.
H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
BODY = b'{"variant": "morris6", "moves": ["a1"]}'
SIZED = b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY)
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY)
POST = b"POST /api/positions HTTP/1.1\r\nHost: club\r\n"


async def exchange(site, *pieces):
    """Sends the pieces one by one, and gives all that comes back before the connection closes."""
    reader, writer = await asyncio.open_connection(HOST, site.url.rpartition(":")[2])
    for piece in pieces:
        writer.write(piece)
        await asyncio.sleep(0.001)
    answer = await asyncio.wait_for(reader.read(), 15)
    writer.close()
    return answer


@pytest.mark.parametrize("body", [SIZED, CHUNKED], ids=["sized", "chunked"])
@pytest.mark.parametrize("piece_bytes", [7, 10_000])
async def test_requests_that_offer_http2_are_answered_like_any_others(site, body, piece_bytes):
    last = POST + b"Connection: close\r\n"
    sent = POST + H2C + body + POST + H2C + body + last + H2C + body
    pieces = [sent[start : start + piece_bytes] for start in range(0, len(sent), piece_bytes)]

    answers = await exchange(site, *pieces)

    head, _, expected = (await exchange(site, last + body)).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200")
    assert answers.count(expected) == 3


async def test_connect_is_refused(site):
    answer = await exchange(site, b"CONNECT club:443 HTTP/1.1\r\nHost: club\r\n\r\n")

    assert answer.startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize(
    ("signed_in", "chunked", "refusal"),
    [(True, False, "too_large"), (True, True, "too_large"), (False, False, "unauthorized")],
)
async def test_a_client_that_sends_all_before_it_reads_can_read_an_early_refusal(
    site, clients, signed_in, chunked, refusal
):
    headers = {"Authorization": f"Bearer {(await clients.guest(site.url)).token}"}
    body = [b" " * 2**20] * 16 if chunked else b" " * (4 * 2**20 + 1)
    request = urllib.request.Request(f"{site.url}/api/imports", body, headers if signed_in else {})

    def upload():
        with pytest.raises(urllib.error.HTTPError) as answer:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        with answer.value as response:
            return json.load(response)["code"]

    assert await asyncio.to_thread(upload) == refusal


async def test_the_connection_closes_when_a_refused_body_has_all_come(site):
    head = POST + b"Connection: close\r\nContent-Length: 200000\r\n\r\n"

    answer = await exchange(site, head, *[b" " * 10_000] * 20)

    assert answer.startswith(b"HTTP/1.1 413")


async def test_the_rest_of_a_refused_body_is_not_awaited_for_ever(site, limits):
    limits.web.linger_s = 0.2

    answer = await exchange(site, POST + b"Content-Length: 200000\r\n\r\n")

    assert answer.startswith(b"HTTP/1.1 413")


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
async def test_on_every_address_both_families_play_and_a_proxy_is_still_trusted(
    start_node, clients
):
    node = start_node(env={"JARE_HOST": "::"})

    match = await Match.of_guests(clients, node.url, f"http://[::1]:{node.port}")
    await match.play("d6", "d5")

    proxied = clients.anonymous(node.url, headers={"X-Forwarded-Proto": "https"})
    assert "secure" in (await proxied.http.post("/api/guests")).headers["set-cookie"].lower()


@pytest.mark.parametrize("address", ["/", "/rules/shax", "/analysis?variant=shax&moves=d6"])
async def test_a_page_names_its_own_address_for_link_previews(site, clients, address):
    page = (await clients.anonymous(site.url).http.get(address)).text

    assert f'"og:url" content="{site.url}{address.replace("&", "&amp;")}"' in page


async def test_an_address_cannot_put_markup_in_its_preview(site):
    request = b'GET /?a="><b> HTTP/1.1\r\nHost: club\r\nConnection: close\r\n\r\n'

    assert b'content="http://club/?a=&quot;&gt;&lt;b&gt;"' in await exchange(site, request)
