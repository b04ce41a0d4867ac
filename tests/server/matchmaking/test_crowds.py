import asyncio

from sqlalchemy import event
from sqlalchemy.engine import Engine

from tests.support.lobby import BLITZ, paired


async def test_a_crowd_that_seeks_at_once_shares_its_round_trips(postgres_url, start_site, clients):
    site = await start_site(postgres_url, no_rate_limits=False)
    sockets = [await (await clients.guest(site.url)).socket() for _ in range(40)]
    statements = []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await asyncio.gather(
            *(s.send("seek", variants=["shax"], time_control=BLITZ) for s in sockets)
        )
        games = [await paired(socket) for socket in sockets]
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert all(games.count(game) == 2 for game in games)
    for part in ("JOIN ratings", "INSERT INTO seeks", "INSERT INTO games", "UPDATE seeks"):
        assert 1 <= sum(part in statement for statement in statements) <= 10, part
