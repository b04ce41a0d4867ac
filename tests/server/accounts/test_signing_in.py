import asyncio

import pytest
from sqlalchemy import select, update

from jare_server.accounts.tables import players, tokens
from jare_server.vocabulary import DAY_MS
from jare_server.web.hub import SIGNED_OUT
from tests.support.games import Match
from tests.support.rated import PASSWORD
from tests.support.waiting import eventually


async def refusal(client, path, **body):
    response = await client.http.post(path, json=body)
    return response.status_code, response.json().get("code")


async def device(clients, url, name="Ayaan", password=PASSWORD):
    client = clients.anonymous(url)
    return client.use_session(await client.post("/api/sessions", name=name, password=password))


async def signed_in(client):
    return (await client.http.get("/api/me")).is_success


async def test_a_guest_who_signs_up_plays_on_as_the_account(each_site, clients):
    match = await Match.of_guests(clients, each_site.url)
    guest = match.clients["white"]
    guest_id, onlooker = guest.id, clients.same_player(guest, each_site.url)
    await guest.sign_up("Jürgen")
    assert not await signed_in(onlooker)
    assert (await guest.get("/api/me"))["player"] == {
        "id": guest_id,
        "name": "Jürgen",
        "kind": "account",
    }
    assert [c.player.kind for c in each_site.hub.players[guest_id]] == ["account"]
    await match.play("d6")
    assert (await guest.game(match.id))["white"]["name"] == "Jürgen"
    assert (await device(clients, each_site.url, "JÜRGEN")).id == guest_id


async def test_of_many_who_want_one_name_one_gets_it(each_site, clients, real_hashing):
    visitor = clients.anonymous(each_site.url)
    names = ("bob-2", "BOB-2", "Bob-2")
    answers = await asyncio.gather(
        *(refusal(visitor, "/api/accounts", name=n, password=PASSWORD) for n in names)
    )
    assert sorted(answers) == [(200, None), (409, "name_taken"), (409, "name_taken")]
    assert await refusal(visitor, "/api/accounts", name="Computer", password=PASSWORD) == (
        400,
        "bad_name",
    )
    assert await refusal(visitor, "/api/accounts", name="Hodan", password="short") == (
        400,
        "weak_password",
    )


async def test_no_secret_is_stored_as_it_is(site, clients, real_hashing):
    answer = await clients.anonymous(site.url).post(
        "/api/accounts", name="Ayaan", password=PASSWORD
    )
    async with site.database.read() as connection:
        stored = str((await connection.execute(select(players, tokens).join(tokens))).all())
    assert "$argon2id$v=19$m=19456,t=2,p=1$" in stored
    assert not any(s in stored for s in (PASSWORD, answer["token"], answer["recovery_code"]))


async def test_a_new_password_signs_the_other_devices_out(each_site, clients):
    phone = await clients.account(each_site.url, "Ayaan")
    laptop = await device(clients, each_site.url)
    kept, lost = await phone.socket(), await laptop.socket()
    change = {"password": "not the password", "new_password": "a better password"}
    assert await refusal(phone, "/api/me/password", **change) == (401, "wrong_password")
    await phone.post("/api/me/password", **change | {"password": PASSWORD})
    assert await lost.closed() == SIGNED_OUT
    await kept.ping()
    assert not await signed_in(laptop)
    assert await refusal(laptop, "/api/sessions", name="Ayaan", password=PASSWORD) == (
        401,
        "wrong_password",
    )
    await device(clients, each_site.url, password="a better password")


async def test_a_recovery_code_works_once_however_it_is_typed(each_site, clients):
    owner, finder = clients.anonymous(each_site.url), clients.anonymous(each_site.url)
    answer = await owner.post("/api/accounts", name="Ayaan", password=PASSWORD)
    owner.use_session(answer)
    await clients.account(each_site.url, "Hodan")
    typed = answer["recovery_code"].lower().replace("-", " ")
    body = {"name": "ayaan", "recovery_code": typed, "password": "a better password"}
    for wrong in ({"name": "Hodan"}, {"name": "Nobody"}, {"recovery_code": ""}):
        assert await refusal(finder, "/api/recovery", **body | wrong) == (401, "wrong_password")
    recovered = await finder.post("/api/recovery", **body)
    assert recovered["recovery_code"] != answer["recovery_code"]
    assert not await signed_in(owner)
    assert await refusal(finder, "/api/recovery", **body) == (401, "wrong_password")
    await device(clients, each_site.url, password="a better password")


async def test_an_api_token_plays_but_makes_no_more_and_only_its_owner_revokes_it(site, clients):
    owner, other = await clients.account(site.url, "Ayaan"), await clients.guest(site.url)
    issued = await owner.post("/api/me/tokens", label="my program")
    program = clients.anonymous(site.url).use_session(issued | {"player": owner.player})
    socket, path = await program.socket(), f"/api/me/tokens/{issued['id']}"
    listed = (await owner.get("/api/me/tokens"))["tokens"]
    assert [(t["kind"], t["current"]) for t in listed] == [("api", False), ("session", True)]
    assert await refusal(program, "/api/me/tokens", label="more") == (403, "forbidden")
    assert await refusal(other, "/api/me/tokens", label="mine") == (403, "account_needed")
    assert (await other.http.delete(path)).status_code == 404
    assert (await program.create_game("shax", "self"))["white"]["id"] == owner.id
    await owner.call("DELETE", path)
    assert await socket.closed() == SIGNED_OUT
    assert (await signed_in(program), await signed_in(owner)) == (False, True)


@pytest.mark.parametrize("with_redis", [True, False])
async def test_signing_out_closes_the_socket_on_another_node(
    postgres_url, redis_url, start_site, clients, with_redis, limits
):
    if with_redis:
        limits.accounts.revocation_poll_s = 3600
    options = {"redis_url": redis_url if with_redis else None}
    here, there = [await start_site(postgres_url, **options) for _ in range(2)]
    await eventually(lambda: here.bus.connected and there.bus.connected)
    player = await clients.account(here.url, "Ayaan")
    socket = await player.socket(there.url)
    await socket.ping()
    await player.call("DELETE", "/api/sessions/current")
    assert await socket.closed() == SIGNED_OUT


async def test_a_session_in_use_is_renewed_and_one_that_expires_loses_its_socket(site, clients):
    async def expire_in(left_ms):
        async with site.database.write() as connection:
            await connection.execute(
                update(tokens).values(expires_at=site.heartbeat.now() + left_ms)
            )

    async def renewed():
        async with site.database.read() as connection:
            return (
                await connection.scalar(select(tokens.c.expires_at))
                > site.heartbeat.now() + 399 * DAY_MS
            )

    guest = await clients.guest(site.url)
    await expire_in(DAY_MS)
    socket = await guest.socket()
    await eventually(renewed)
    await expire_in(100)
    assert await socket.closed() == SIGNED_OUT
    assert not await signed_in(guest)


async def test_guessing_is_throttled_across_nodes_without_locking_the_owner_out(
    postgres_url, start_site, clients, limits
):
    nodes = [await start_site(postgres_url, no_rate_limits=False) for _ in range(2)]
    await clients.account(nodes[0].url, "Ayaan")

    async def attempts(address, count, password="a wrong guess"):
        headers = {"X-Forwarded-For": f"192.0.2.{address}"}
        callers = [clients.anonymous(node.url, headers=headers) for node in nodes]
        body = {"name": "Ayaan", "password": password}
        return [(await refusal(callers[n % 2], "/api/sessions", **body))[0] for n in range(count)]

    burst = limits.accounts.guesses_by_name_and_address.burst
    assert await attempts(1, burst + 2) == [401] * burst + [429] * 2
    assert await attempts(1, 1, PASSWORD) == [429]
    assert await attempts(2, 1, PASSWORD) == [200]
    crowd = [
        await attempts(10 + n, burst) for n in range(limits.accounts.guesses_by_name.burst // burst)
    ]
    assert 429 in crowd[-1]
    assert await attempts(2, 1, PASSWORD) == [200]
