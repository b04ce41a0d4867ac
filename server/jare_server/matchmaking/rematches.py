"""Rematches, which are challenges that follow a game, and the score over a series of them."""

from jare_engine import opponent
from jare_server.errors import Refused
from jare_server.games.feature import GamesFeature
from jare_server.games.game import COMPUTER, Game
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime

from . import messages
from .challenge_steps import ChallengeSteps
from .challenge_views import challenge_views
from .play_on import TRADITIONAL, traditional_position
from .queries import challenges as rows
from .queries.challenges import ChallengeRow
from .series import score


class Rematches:
    def __init__(self, runtime: Runtime, games: GamesFeature, steps: ChallengeSteps) -> None:
        self._database = runtime.database
        self._transaction = runtime.transaction
        self._games = games
        self._steps = steps

    async def ask(
        self, player_id: str, address: str, game_id: str, *, play_on: bool = False
    ) -> messages.Challenge:
        """Offers a rematch, or accepts the opponent's. With nobody to ask, it starts at once.

        With `play_on`, the players keep their sides and their board. A game has one offer at a
        time, so an offer of either kind takes the place of one of the other.
        """
        game = await self._games.rooms.current(game_id)
        row = _offer_after(game, player_id)
        if play_on:
            position, side = traditional_position(game), game.side_of(player_id)
            row = row._replace(variant=TRADITIONAL, position=position, side=side or "white")
        alone = row.opponent_id in (COMPUTER, player_id)
        self._games.starter.admit(player_id, row.opponent_id)
        await self._steps.admit(player_id, address)
        async with self._transaction() as transaction:
            connection = transaction.connection
            earlier = await rows.lock_rematch(connection, game_id)
            if earlier and earlier.status == "open" and earlier.position != row.position:
                await self._steps.close(transaction, earlier, "withdrawn")
                earlier = None
            if earlier:
                if earlier.status == "accepted" or earlier.challenger_id == player_id:
                    return (await challenge_views(connection, [earlier], transaction.now))[0]
                row = earlier
            elif await rows.next_game(connection, game_id):
                raise Refused("challenge_gone", "That game has had its rematch.")
            else:
                row = row._replace(created_at=transaction.now)
                await self._steps.add(connection, row)
                if not alone:
                    await self._steps.check_may_offer(transaction, row)
                    return await self._steps.announce(transaction, row)
            return await self._steps.start(transaction, row, address)

    async def series(self, game_id: str) -> messages.Series:
        game = await self._games.rooms.current(game_id)
        async with self._database.read() as connection:
            results = await rows.series(connection, game.id)
            next_game = await rows.next_game(connection, game.id)
        played, white = score(results)
        return messages.Series(played, white, played - white, next_game)


def _offer_after(game: Game, player_id: str) -> ChallengeRow:
    """The player's challenge to the same game with the sides swapped. Raises `Refused`."""
    side = game.side_of(player_id)
    if side is None:
        raise Refused("not_a_player", "Only a game's players can ask for a rematch.")
    if game.status != "ended":
        raise Refused("game_not_over", "A rematch has to wait until the game is over.")
    if not (other := game.player(opponent(side))):
        raise Refused("not_eligible", "That game had no opponent.")
    control = game.terms.time_control
    return ChallengeRow(
        id=new_id(),
        status="open",
        challenger_id=player_id,
        opponent_id=other,
        variant=game.terms.variant,
        initial=control.initial if control else None,
        increment=control.increment if control else None,
        rated=game.terms.rated,
        side=opponent(side),
        rematch_of=game.id,
        game_id=None,
        created_at=game.at,
        days_per_move=game.terms.days_per_move,
    )
