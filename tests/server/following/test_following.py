import pytest

from jare_server.following.tables import follows
from jare_server.moderation.moderation import Moderation
from tests.support.lobby import follower, http_refusal, state_has, state_of
from tests.support.waiting import eventually

PASSWORD = "a long enough password"


@pytest.fixture(autouse=True)
def quick_checks(limits):
    limits.following.online_check_s = 0.05
    limits.accounts.revocation_poll_s = 0.05


def path_of(player):
    return f"/api/me/following/{player.id}"


async def followed(player):
    return [it["name"] for it in (await player.get("/api/me/following"))["players"]]


async def test_the_state_shows_a_followed_player_come_and_go_on_another_node(cluster, clients):
    fan, bile = await clients.guest(cluster[0].url), await clients.account(cluster[1].url, "Bile")
    own = await follower(fan)
    await fan.call("PUT", path_of(bile))
    await state_has(own, following=[bile.id])
    assert not state_of(own)["following"][bile.id]["online"]
    socket = await bile.socket()
    await eventually(lambda: state_of(own)["following"][bile.id]["online"])
    assert (await fan.get("/api/me/following"))["players"][0]["online"]
    await socket.close()
    await eventually(lambda: not state_of(own)["following"][bile.id]["online"])
    await fan.call("DELETE", path_of(bile))
    await state_has(own, following=[])


async def test_a_block_a_ban_and_an_erasure_each_end_following(each_site, clients):
    names = ("Ayaan", "Bile", "Cali", "Deeqa")
    fan, bile, cali, deeqa = [await clients.account(each_site.url, name) for name in names]
    own = await follower(fan)
    for other in (bile, cali, deeqa):
        await fan.call("PUT", path_of(other))
        await other.call("PUT", path_of(fan))
    await bile.call("PUT", f"/api/me/blocks/{fan.id}")
    await state_has(own, following=[cali.id, deeqa.id])
    assert await http_refusal(fan, "PUT", path_of(bile)) == "blocked"
    await Moderation(each_site.database).ban("Cali", banned=True)
    await state_has(own, following=[deeqa.id])
    await deeqa.post("/api/me/delete", password=PASSWORD)
    await state_has(own, following=[])
    async with each_site.database.read() as connection:
        assert (await connection.execute(follows.select())).all() == [(cali.id, fan.id)]


async def test_a_guests_list_is_limited_and_joins_the_accounts(
    database_url, start_site, limits, clients
):
    site = await start_site(database_url, no_rate_limits=False)
    limits.following.max_followed = 3
    names = ("Ayaan", "Bile", "Cali", "Deeqa")
    ayaan, bile, cali, deeqa = [await clients.account(site.url, name) for name in names]
    guest = await clients.guest(site.url)
    for other in (ayaan, bile, cali, cali):
        await guest.call("PUT", path_of(other))
    assert await http_refusal(guest, "PUT", path_of(deeqa)) == "forbidden"
    assert await http_refusal(ayaan, "PUT", path_of(guest)) == "not_eligible"
    assert await http_refusal(ayaan, "PUT", path_of(ayaan)) == "bad_request"
    await ayaan.call("PUT", path_of(bile))
    await guest.post("/api/sessions", name="Ayaan", password=PASSWORD)
    assert await followed(ayaan) == ["Bile", "Cali"]
    assert (await ayaan.get("/api/me/export"))["following"] == [bile.player, cali.player]
