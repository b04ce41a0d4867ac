"""One step of a running league: scoring the games that have ended, and opening the next."""

import random

from jare_server.games.forfeit import forfeit_game
from jare_server.games.queries import games
from jare_server.games.rooms import Rooms
from jare_server.runtime.database import Database
from jare_server.runtime.transactions import Transaction

from .game_opener import GameOpener
from .limits import TournamentLimits
from .queries import entrants, pairings
from .round_robin import schedule, still_to_play, to_open
from .terms import TournamentRow


class Leagues:
    """Schedules a league's games, opens them in turn, and scores them.

    A method that takes a transaction needs the league's row locked in it.
    """

    def __init__(
        self, database: Database, limits: TournamentLimits, opener: GameOpener, rooms: Rooms
    ) -> None:
        self._database = database
        self._limits = limits
        self._opener = opener
        self._rooms = rooms

    async def begin(self, transaction: Transaction, league: TournamentRow) -> None:
        connection = transaction.connection
        players = list(await entrants.active_ids(connection, league.id))
        await entrants.drop_removed(connection, league.id)
        # By lot, since in an even field half of the players have White once more than the rest.
        random.shuffle(players)
        await pairings.add(connection, league.id, schedule(players))

    async def advance(self, transaction: Transaction, league: TournamentRow) -> bool:
        """Says whether any game is still to be played."""
        connection = transaction.connection
        await pairings.score_ended(connection, league, self._limits.at_once)
        if league.is_over(transaction.now):
            return False
        stored = await pairings.of_league(connection, league.id)
        active = await entrants.active_ids(connection, league.id)
        gone = {player for pairing in stored for player in pairing.players} - {*active}
        due = to_open(stored, gone, self._limits.league_games_at_once)
        opened = await self._opener.open(transaction, league, due)
        await pairings.save(connection, league.id, opened)
        return bool(still_to_play(stored, gone))

    async def forfeit_for_leavers(self, league: TournamentRow) -> None:
        """Ends the open games of whoever has left. Harmless to repeat."""
        async with self._database.read() as connection:
            stored = await pairings.of_league(connection, league.id)
            active = await entrants.active_ids(connection, league.id)
            # The game says who sits there now, since a guest's seat passes to their account.
            seats = [
                (game.id, game.black_id if pairing.white_id in active else game.white_id)
                for pairing in stored
                if pairing.game_id and not pairing.outcome and not {*pairing.players} <= {*active}
                if (game := await games.find(connection, pairing.game_id))
            ]
        for game_id, player_id in seats:
            await forfeit_game(self._rooms, game_id, player_id)
