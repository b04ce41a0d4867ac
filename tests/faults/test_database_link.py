"""One node's link to PostgreSQL fails, while PostgreSQL itself is well."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest
from sqlalchemy import make_url
from websockets.exceptions import InvalidStatus

from tests.support.games import Match, rated_games, rated_match
from tests.support.site import running_site
from tests.support.waiting import eventually


class Link:
    """Stands between a node and PostgreSQL, to be broken in several ways."""

    def __init__(self, port):
        self.port = port
        self.down = False
        self.cut_rating = None
        self.writers = []
        self.silent = set()

    def drop(self):
        self.down = True
        for writer in self.writers:
            writer.close()

    def silence_open_connections(self):
        self.silent = set(self.writers)

    async def serve(self, from_node, to_node):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self.port)
        self.writers += [to_node, to_database]
        answers = asyncio.create_task(self._relay(from_database, to_node))
        rating = False
        with suppress(ConnectionError):
            while not self.down and (data := await from_node.read(65_536)):
                rating |= b"INSERT INTO rating_changes" in data
                if rating and b"COMMIT" in data and self.cut_rating:
                    when, self.cut_rating = self.cut_rating, None
                    answers.cancel()
                    await asyncio.wait([answers])
                    if when == "after the commit":
                        to_database.write(data)
                        await from_database.readuntil(b"COMMIT")
                    break
                if to_database not in self.silent:
                    to_database.write(data)
        answers.cancel()
        to_database.close()
        to_node.close()

    async def _relay(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65_536):
                if writer not in self.silent:
                    writer.write(data)
        if writer not in self.silent:
            writer.close()


@asynccontextmanager
async def site_behind_link(postgres_url, **settings):
    url = make_url(postgres_url)
    link = Link(url.port)
    async with await asyncio.start_server(link.serve, "127.0.0.1", 0) as server:
        url = url.set(port=server.sockets[0].getsockname()[1])
        async with running_site(url.render_as_string(hide_password=False), **settings) as site:
            yield site, link


@pytest.mark.parametrize("when", ["before the commit", "after the commit"])
async def test_an_ending_cut_at_its_commit_is_rated_once(postgres_url, clients, when):
    async with site_behind_link(postgres_url) as (site, link):
        match = await rated_match(clients, site.url, 60)
        await match.play("d6", "d5")
        link.cut_rating = when
        await match.white.send("resign", game=match.id)
        assert (await match.black.expect("rated"))["black"]["rating_change"] > 0
        assert link.cut_rating is None
        assert await rated_games(match) == [1, 1]
        await match.white.ping()
        assert [m["type"] for m in match.white.history][-3:] == ["ended", "rated", "pong"]


async def test_a_node_that_alone_lost_the_database_sends_its_players_on(
    postgres_url, redis_url, clients
):
    async with (
        running_site(postgres_url, redis_url=redis_url) as well,
        site_behind_link(postgres_url, redis_url=redis_url) as (cut_off, link),
    ):
        match = await Match.of_guests(clients, cut_off.url, well.url, clock=(60, 0))
        await match.play("d6", "d5")
        await eventually(lambda: len(cut_off.heartbeat.live_nodes) == 2)
        link.drop()
        assert await match.white.closed() == 1012
        with pytest.raises(InvalidStatus, match="503"):
            await clients.anonymous(cut_off.url).socket()
        await match.reconnect("white", well.url)
        await match.play("a1", "a4")


async def test_connections_that_went_silent_are_replaced_and_no_time_is_lost(postgres_url, clients):
    async with site_behind_link(postgres_url) as (site, link):
        match = await Match.of_guests(clients, site.url, clock=(60, 0))
        await match.play("d6", "d5")
        link.silence_open_connections()
        await match.white.expect("paused", paused=True)
        assert (await match.white.expect("time_returned"))["clock"]["white_ms"] > 60_000
        await match.play("a1", "a4")
