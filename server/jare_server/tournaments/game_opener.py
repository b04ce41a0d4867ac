"""Starts a tournament's games, and tells their players."""

from collections.abc import Sequence

from jare_server.games.messages import Paired
from jare_server.games.starter import GameStarter
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.transactions import Transaction

from .round_robin import Pairing
from .terms import TournamentRow


class GameOpener:
    def __init__(self, starter: GameStarter, outbox: Outbox) -> None:
        self._starter = starter
        self._outbox = outbox

    async def open(
        self, transaction: Transaction, tournament: TournamentRow, pairings: Sequence[Pairing]
    ) -> list[Pairing]:
        """Gives the pairings with their games' ids, for the caller to store."""
        terms = [tournament.game_terms(transaction.now, *pairing.players) for pairing in pairings]
        games = await self._starter.start_games(transaction, terms)
        opened = [p._replace(game_id=game.id) for p, game in zip(pairings, games, strict=True)]
        told = [(p.players, Paired(game.id)) for p, game in zip(pairings, games, strict=True)]
        await self._outbox.send_each(transaction, told)
        return opened
