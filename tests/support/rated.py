"""Rated games between accounts, put straight into a site's database."""

from jare_server.games import commands
from jare_server.runtime.ids import new_id
from tests.support.games import Table

PASSWORD = "a long enough password"


async def rated_game(site, white, black, variant="morris9", *, rated=True, at=None):
    """The id of a game in which each side has moved. `white` and `black` are players' ids."""
    at = at or site.heartbeat.now()
    terms = {"white": white, "black": black, "rated": rated, "source": "seek"}
    table = Table(variant, (600, 0), id=new_id(), at=at, **terms).play("d6", "d2")
    return await table.store(site.database)


async def beat(site, winner, loser, variant="morris9", **options):
    """Plays a rated game that `loser` resigns, and gives its id."""
    game_id = await rated_game(site, winner, loser, variant, **options)
    await site.rooms.execute(game_id, commands.Resign(loser))
    return game_id


async def trade_wins(site, first, second, rounds, variant="morris9"):
    for _ in range(rounds):
        await beat(site, first, second, variant)
        await beat(site, second, first, variant)
