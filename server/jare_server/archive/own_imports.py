"""A player's stored imports: recognising one that is sent again, and deleting one."""

import hashlib
from collections import Counter
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace
from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries import players
from jare_server.games.game import Game
from jare_server.games.tables import events, games


class Repeats:
    """Recognises the games of one file that its sender has imported before, and counts them.

    A file may hold the same game twice, as two short games with no tags can be. Both are kept, so
    a game's fingerprint includes how many like it have come earlier in its file.
    """

    def __init__(self, player_id: str) -> None:
        self._player_id = player_id
        self._seen: Counter[bytes] = Counter()
        self.ids: list[str] = []

    def fingerprint(self, game: Game, tags: str) -> str:
        facts = (str(game.start), game.terms.variant, game.moves, game.winner, game.reason)
        content = hashlib.sha256(msgspec.json.encode((facts, game.clock, tags))).digest()
        self._seen[content] += 1
        return f"{content[:16].hex()}.{self._seen[content]}"

    async def stored(
        self, connection: AsyncConnection, game: Game, fingerprint: str
    ) -> Game | None:
        """The game under the id and the time with which it was stored, if it was."""
        # Two uploads of one file take turns, so that the second sees what the first has stored.
        await players.lock(connection, self._player_id)
        query = select(games.c.id, games.c.created_at).where(
            games.c.importer_id == self._player_id, games.c.import_fingerprint == fingerprint
        )
        if not (row := (await connection.execute(query)).first()):
            return None
        self.ids.append(row.id)
        at = row.created_at
        return replace(game, id=row.id, at=at, terms=replace(game.terms, at=at))


async def owned(connection: AsyncConnection, player_id: str, ids: Sequence[str]) -> list[str]:
    """Those of the games that the player imported."""
    query = select(games.c.id, games.c.importer_id).where(games.c.id.in_(ids))
    return [id for id, importer in await connection.execute(query) if importer == player_id]


async def erase(connection: AsyncConnection, game_id: str) -> None:
    for column in (events.c.game_id, games.c.id):
        await connection.execute(delete(column.table).where(column == game_id))
