"""A player's stored imports: recognising one that is sent again, and which are theirs."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.games.events import Created, Moved
from jare_server.games.game import Game
from jare_server.games.queries import log as game_log

from .queries import imports

# How many of a player's imports that have no fingerprint are compared with a file, newest first.
MOST_UNMARKED = 10_000


class Repeats:
    """Recognises the games of one file that its sender has imported before, and counts them.

    A file may hold the same game twice, as two short games with no tags can be. Both are kept, so
    a game's fingerprint includes how many like it have come earlier in its file.
    """

    def __init__(self, player_id: str) -> None:
        self._player_id = player_id
        self._seen: Counter[bytes] = Counter()
        self._unmarked: dict[int, list[str]] = defaultdict(list)
        self._unmarked_by_moves: dict[int, list[str]] = defaultdict(list)
        self.ids: list[str] = []

    async def find_unmarked(self, connection: AsyncConnection) -> None:
        """Lists the imports that the first release stored, which have no fingerprint."""
        found = await imports.without_fingerprint(connection, self._player_id, MOST_UNMARKED)
        for game_id, *facts in found:
            self._unmarked[hash(tuple(facts))].append(game_id)

    def fingerprint(self, game: Game, tags: str) -> str:
        facts = (str(game.start), game.terms.variant, game.moves, game.winner, game.reason)
        content = hashlib.sha256(msgspec.json.encode((facts, game.clock, tags))).digest()
        self._seen[content] += 1
        return f"{content[:16].hex()}.{self._seen[content]}"

    async def stored(
        self, connection: AsyncConnection, game: Game, tags: str, fingerprint: str
    ) -> Game | None:
        """The game under the id and the time with which it was stored, if it was."""
        found = await imports.by_fingerprint(connection, self._player_id, fingerprint)
        if not found and (unmarked := await self._take_unmarked(connection, game, tags)):
            await imports.set_fingerprint(connection, unmarked, fingerprint)
            found = await imports.by_fingerprint(connection, self._player_id, fingerprint)
        if not found:
            return None
        game_id, at = found
        self.ids.append(game_id)
        return replace(game, id=game_id, at=at, terms=replace(game.terms, at=at))

    async def _take_unmarked(
        self, connection: AsyncConnection, game: Game, tags: str
    ) -> str | None:
        """A log is read only if its row matches the game, and at most once for a file."""
        outline = hash((game.terms.variant, str(game.position), game.winner, game.reason, tags))
        alike = self._unmarked[outline]
        same = self._unmarked_by_moves[hash((outline, game.terms.position, *game.moves))]
        while alike and not same:
            log = await game_log.read(connection, game_id := alike.pop(0))
            start = [event.position for event in log if isinstance(event, Created)]
            moves = [event.move for event in log if isinstance(event, Moved)]
            self._unmarked_by_moves[hash((outline, *start, *moves))].append(game_id)
        return same.pop(0) if same else None


async def owned(connection: AsyncConnection, player_id: str, ids: Sequence[str]) -> list[str]:
    """Those of the games that the player imported."""
    found = await imports.importers(connection, ids)
    return [id for id, importer in found.items() if importer == player_id]
