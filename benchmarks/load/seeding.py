"""Players and games written straight into a database, which is quicker than the API."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import insert, update

from jare_server.accounts.hashing import digest, new_token
from jare_server.accounts.names import name_key
from jare_server.accounts.sessions import SESSION_MS
from jare_server.accounts.tables import players, tokens
from jare_server.games import deadlines, tables
from jare_server.games.clock import ClockTerms
from jare_server.games.codec import encode_event
from jare_server.games.events import Created
from jare_server.games.game import Game, begin
from jare_server.runtime.database import Database, database_time
from jare_server.runtime.ids import new_id

CHUNK = 100
CLOCK = ClockTerms(1_800, 2)


class Guest(NamedTuple):
    id: str
    token: str


async def guests(database: Database, count: int) -> list[Guest]:
    made = [Guest(new_id(), new_token()) for _ in range(count)]
    for start in range(0, count, CHUNK):
        async with database.write() as connection:
            now, chunk = await database_time(connection), made[start : start + CHUNK]
            player = {"kind": "guest", "name": "Swift Camel 10", "created_at": now}
            token = {"kind": "session", "label": "", "created_at": now}
            token["expires_at"] = now + SESSION_MS
            await connection.execute(insert(players), [player | {"id": g.id} for g in chunk])
            await connection.execute(
                insert(tokens),
                [token | {"id": g.id, "player_id": g.id, "digest": digest(g.token)} for g in chunk],
            )
    return made


async def accounts(database: Database, count: int) -> list[Guest]:
    """Each is named by its id. None has a password, since hashing is not what is on trial."""
    made = await guests(database, count)
    async with database.write() as connection:
        for account in made:
            named = {"kind": "account", "name": account.id, "name_key": name_key(account.id)}
            await connection.execute(update(players).filter_by(id=account.id).values(named))
    return made


async def games(database: Database, seated: Sequence[Guest]) -> list[str]:
    """A timed game of Shax for each two guests in turn, ready for its first move.

    Only the first release's columns are named, so this can fill any release's database.
    """
    ids = []
    for start in range(0, len(seated), CHUNK):
        async with database.write() as connection:
            now, chunk = await database_time(connection), seated[start : start + CHUNK]
            rows, firsts = [], []
            for white, black in zip(chunk[::2], chunk[1::2], strict=True):
                terms = Created(now, "shax", "friend", white.id, black.id, CLOCK)
                game = begin(new_id(), terms)
                rows.append(_row(game))
                firsts.append({"game_id": game.id, "seq": 0, "data": encode_event(terms)})
                ids.append(game.id)
            await connection.execute(insert(tables.events), firsts)
            await connection.execute(insert(tables.games), rows)
    return ids


def _row(game: Game) -> dict[str, object]:
    return {
        "id": game.id,
        "variant": game.terms.variant,
        "source": game.terms.source,
        "status": game.status,
        "white_id": game.white,
        "black_id": game.black,
        "rated": False,
        "initial": CLOCK.initial,
        "increment": CLOCK.increment,
        "created_at": game.at,
        "check_at": deadlines.check_at(game, game.at, ()),
        "position": str(game.position),
        "move_count": 0,
    }
