"""The topology of docker-compose.yml as local processes, behind the same proxy configuration."""

import json
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from tests.support.node import Node
from tests.support.proxy import Proxy
from tests.support.service import HOST
from tests.support.waiting import eventually


@dataclass
class Cluster:
    proxy: Proxy
    nodes: list[Node]

    @property
    def url(self):
        return self.proxy.url


@pytest.fixture(scope="module")
def running_cluster(services, shared_postgres, shared_redis):
    stand_ins = {
        "JARE_DATABASE_URL": shared_postgres.create_database(),
        "JARE_REDIS_URL": shared_redis.url,
        "JARE_TRUSTED_PROXIES": HOST,
        "JARE_LOG_FORMAT": "json",
    }
    with ExitStack() as stack:
        nodes = {}
        for service in services.values():
            if "build" in service:
                node = Node(rate_limits=True, env=service["environment"] | stand_ins)
                stack.callback(node.close)
                address = service["networks"]["default"]["ipv4_address"]
                nodes[f"{address}:8000"] = node.start(wait=False)
        for node in nodes.values():
            node.wait_ready()
        proxy = stack.enter_context(Proxy({address: node.port for address, node in nodes.items()}))
        yield Cluster(proxy, [*nodes.values()])


@pytest.fixture
def cluster(running_cluster, show_log_on_failure):
    for service in (running_cluster.proxy, *running_cluster.nodes):
        show_log_on_failure(service)
        if not service.running:
            service.start()
    return running_cluster


async def sockets_on(node, clients):
    metrics = (await clients.anonymous(node.url).http.get("/metrics")).text
    [line] = (line for line in metrics.splitlines() if line.startswith("jare_sockets "))
    return int(float(line.split()[1]))


async def test_one_visitors_requests_go_to_both_nodes(cluster, clients):
    player = await clients.guest(cluster.url)
    path = f"/api/games/{(await player.create_game())['id']}"
    for _ in range(4):
        await player.get(path)

    def nodes_that_answered():
        entries = [json.loads(line) for line in cluster.proxy.log().splitlines() if path in line]
        return len(entries) == 4 and {entry["node"] for entry in entries}

    assert await eventually(nodes_that_answered) == {f"{HOST}:{n.port}" for n in cluster.nodes}


@pytest.mark.parametrize(
    "path", ["/metrics", "/metrics/", "//metrics", "/%6detrics", "/a/%2e%2e/metrics", "/metrics?a"]
)
async def test_metrics_are_not_public(cluster, clients, path):
    response = await clients.anonymous(cluster.url).http.get(cluster.url + path)

    assert (response.status_code, response.json()["code"]) == (404, "not_found")


async def test_a_browsers_cookie_and_origin_work_through_the_proxy(cluster, clients):
    browser = clients.anonymous(cluster.url, headers={"Origin": cluster.url})
    cookie = (await browser.http.post("/api/guests")).headers["set-cookie"]
    assert "secure" not in cookie.lower().split("; ")

    headers = {"Origin": cluster.url, "Cookie": cookie.partition(";")[0]}
    browser = clients.anonymous(cluster.url, headers=headers)
    game = await browser.create_game("shax", "self")
    socket = await browser.socket()
    await socket.move(game["id"], (await socket.watch(game["id"]))["seq"], "d6")


@pytest.mark.parametrize("megabytes", [3, 9])
async def test_a_body_too_large_for_the_node_or_the_proxy_gets_the_same_refusal(
    cluster, clients, megabytes
):
    player = await clients.guest(cluster.url)

    response = await player.http.post("/api/games", content=b" " * megabytes * 2**20)

    assert (response.status_code, response.json()["code"]) == (413, "too_large")


async def test_a_post_that_offers_http2_keeps_its_body(cluster, clients):
    headers = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    player = await clients.guest(cluster.url, headers=headers)

    assert (await player.create_game("morris6"))["variant"] == "morris6"


async def test_players_on_two_nodes_play_on_when_one_node_is_killed(cluster, clients):
    white, black = await clients.guest(cluster.url), await clients.guest(cluster.url)
    game = (await white.create_game("shax", "friend", side="white"))["id"]
    await black.join(game)

    async def spread():
        return [await sockets_on(node, clients) for node in cluster.nodes]

    async def nobody_is_connected():
        return await spread() == [0, 0]

    await eventually(nobody_is_connected)
    sockets = {white: await white.socket(), black: await black.socket()}
    await sockets[black].watch(game)
    seq = (await sockets[white].watch(game))["seq"]
    assert await spread() == [1, 1]
    await sockets[white].move(game, seq, "d6")
    await sockets[black].expect("moved", move="d6")

    cluster.nodes[0].kill()

    [lost] = await eventually(
        lambda: [player for player, socket in sockets.items() if socket.connection.close_code]
    )
    sockets[lost] = await lost.socket()
    snapshot = await sockets[lost].watch(game)
    assert snapshot["moves"] == ["d6"]
    await sockets[black].move(game, snapshot["seq"], "a1")
    await sockets[white].expect("moved", move="a1")
    for _ in range(4):
        await white.create_game()


async def test_with_no_node_left_the_answer_is_still_a_refusal_that_clients_read(cluster, clients):
    for node in cluster.nodes:
        node.kill()
    visitor = clients.anonymous(cluster.url)

    response = await visitor.http.post("/api/guests")
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")

    cluster.nodes[1].start()
    await visitor.become_guest()
