"""Origins, cookies, headers, proxies and files."""

import gzip

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.site import running_site


async def test_another_sites_page_can_neither_write_nor_open_a_socket(site, clients):
    token = (await clients.guest(site.url)).token
    for origin in ("https://elsewhere.example", "null", site.url + "0"):
        headers = {"Cookie": f"jare_token={token}", "Origin": origin}
        browser = clients.anonymous(site.url, headers=headers)
        answer = await browser.http.post("/api/games", json={"variant": "shax", "opponent": "self"})
        assert (answer.status_code, answer.json()["code"]) == (403, "bad_origin")
        with pytest.raises(InvalidStatus, match="403"):
            await browser.socket()


async def test_our_own_page_is_signed_in_by_its_cookie(site, clients):
    guest = await clients.guest(site.url)
    headers = {"Cookie": f"jare_token={guest.token}", "Origin": site.url}
    browser = clients.anonymous(site.url, headers=headers)
    game = await browser.create_game(opponent="self")
    assert game["white"]["id"] == guest.id
    socket = await browser.socket()
    await socket.watch(game["id"])
    await socket.move(game["id"], 0, "d6")


async def test_a_bad_token_is_refused_but_a_stale_cookie_is_only_a_visitor(site, clients):
    program = clients.anonymous(site.url, headers={"Authorization": "Bearer wrong"})
    assert (await program.http.get("/api/me")).status_code == 401
    with pytest.raises(InvalidStatus, match="401"):
        await program.socket()
    browser = clients.anonymous(site.url, headers={"Cookie": "jare_token=wrong"})
    assert await browser.get("/api/me") == {"player": None}
    await (await browser.socket()).ping()


@pytest.mark.parametrize(("trusted", "secure"), [("127.0.0.0/8", True), ("192.0.2.1", False)])
async def test_cookies_are_secure_behind_a_trusted_https_proxy(
    sqlite_url, clients, trusted, secure
):
    async with running_site(sqlite_url, trusted_proxies=trusted) as site:
        browser = clients.anonymous(site.url, headers={"X-Forwarded-Proto": "https"})
        answer = await browser.http.post("/api/guests")
    cookie = answer.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax"} <= set(cookie)
    assert ("secure" in cookie) == ("strict-transport-security" in answer.headers) == secure


async def test_a_monitor_may_ask_with_head(site, clients):
    answer = await clients.anonymous(site.url).http.head("/readyz")
    assert (answer.status_code, answer.content) == (200, b"")


async def test_metrics_count_what_happens_and_are_hidden_behind_a_proxy(site, clients):
    player = await clients.guest(site.url)
    game_id = (await player.create_game(opponent="self"))["id"]
    socket = await player.socket()
    await socket.watch(game_id)
    await socket.move(game_id, 0, "d6")
    lines = (await player.http.get("/metrics")).text.splitlines()
    for name in ("sockets", "games", "move_seconds_count", "commit_batch_size_sum", "database_up"):
        assert f"jare_{name} 1.0" in lines
    proxied = await player.http.get("/metrics", headers={"X-Forwarded-For": "192.0.2.7"})
    assert proxied.status_code == 404


@pytest.fixture
async def files(sqlite_url, tmp_path, clients):
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<head><!--head--></head>")
    (folder / "sw.js").write_text("worker")
    (folder / "assets" / "app-1.js").write_text("plain")
    (folder / "assets" / "app-1.js.gz").write_bytes(gzip.compress(b"packed"))
    async with running_site(sqlite_url, static_dir=folder) as site:
        yield clients.anonymous(site.url).http


async def test_pages_have_a_strict_policy_and_only_hashed_files_are_kept(files):
    page = await files.get("/learn")
    assert "<title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert (await files.get("/sw.js")).headers["cache-control"] == "no-cache"
    for encoding, text in (("gzip, br", "packed"), ("identity", "plain")):
        asset = await files.get("/assets/app-1.js", headers={"Accept-Encoding": encoding})
        assert (asset.text, asset.headers["content-type"][:15]) == (text, "text/javascript")
        assert "immutable" in asset.headers["cache-control"]


@pytest.mark.parametrize(
    "path",
    ["/assets/old.js", "/assets/%2e%2e/%2e%2e/site.sqlite3", "/api/none", "/" + "x" * 999 + ".js"],
    ids=["old", "outside", "api", "long"],
)
async def test_nothing_else_is_served(files, path):
    answer = await files.get(path)
    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")
