"""The one way to start a game, whatever led to it."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from jare_engine.ai.levels import PERFECT
from jare_server.errors import Refused
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import SideChoice

from . import deadlines
from .events import Created
from .fair_play import check_not_playing
from .game import COMPUTER, Game, begin
from .limits import GameLimits
from .open_games import OpenGames
from .queries import log as game_log
from .queries.log import Append
from .slow_fair_play import check_not_at_slow_game
from .slow_listeners import SlowListener, tell_slow_listeners


def arrange(choice: SideChoice | None, chooser: str, other: str | None) -> list[str | None]:
    """White and Black, when `chooser` asked for that side."""
    white = choice == "white" or (choice != "black" and secrets.randbits(1) == 1)
    return [chooser, other] if white else [other, chooser]


class GameStarter:
    """`on_start` is awaited with new games, in the transaction that stores them. It hears of an
    invitation again just after its free seat is taken.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: GameLimits,
        open_games: OpenGames,
        on_commit: Sequence[Callable[[Game], None]],
        slow_listeners: Sequence[SlowListener],
    ) -> None:
        self._limits = limits
        self._limiter = runtime.limiter
        self._heartbeat = runtime.heartbeat
        self._workers = runtime.workers
        self._open_games = open_games
        self._on_commit = on_commit
        self._slow_listeners = slow_listeners
        self._transaction = runtime.transaction
        self.on_start: list[Callable[[Transaction, Sequence[Game]], Awaitable[None]]] = []

    def admit(self, player_id: str, opponent_id: str | None) -> None:
        """Charges a player for a game that they start unasked. Raises `Refused`."""
        if opponent_id == COMPUTER:
            self._workers.check_has_room()
        self._limiter.spend(self._limits.new_games_per_player, player_id)

    async def start_game(
        self,
        transaction: Transaction,
        terms: Created,
        *,
        address: str | None = None,
        rematch_of: str | None = None,
    ) -> Game:
        """Stores a new game in the caller's transaction. A game has at most one rematch.

        Once that commits, the game counts against `address` and the features that follow games
        hear of it, such as the computer, which may have the first move.
        """
        first = await self._begin(transaction, terms, address)
        await self._store(transaction, [first], rematch_of)
        return first.game

    async def start_games(self, transaction: Transaction, terms: Sequence[Created]) -> list[Game]:
        """As `start_game`, for many live games in as many round trips to the database as one."""
        firsts = [await self._begin(transaction, each, None) for each in terms]
        if firsts:
            await self._store(transaction, firsts, None)
        return [first.game for first in firsts]

    async def _begin(self, transaction: Transaction, terms: Created, address: str | None) -> Append:
        self._heartbeat.check_all_read(terms.format)
        if terms.level == PERFECT and not await self._workers.plays_perfectly(terms.variant):
            message = f"Level {PERFECT} needs the full tables of {terms.variant}."
            raise Refused("unavailable", f"{message} This server has none.", cause="no_tables")
        game = begin(new_id(), terms, self._limits.policy_of(terms))
        if address is not None and game.policy.slow:
            self._limiter.spend(self._limits.slow_games_per_address, address)
        if terms.position and (person := game.computers_opponent):
            # The position may be copied from their game against a person, to see the best move.
            await check_not_playing(transaction.connection, person)
            await check_not_at_slow_game(transaction.connection, person, game.start)
        check_at = deadlines.check_at(game, terms.at, self._heartbeat.outages)
        if address is not None and not game.policy.slow:
            transaction.after_commit(partial(self._open_games.add, game.id, address))
        return Append(game, [terms], check_at=check_at)

    async def _store(
        self, transaction: Transaction, firsts: Sequence[Append], rematch_of: str | None
    ) -> None:
        await game_log.create(transaction.connection, *firsts, rematch_of=rematch_of)
        await tell_slow_listeners(self._slow_listeners, transaction, firsts)
        await self._tell_started(transaction, [first.game for first in firsts])
        for first in firsts:
            for listener in self._on_commit:
                transaction.after_commit(partial(listener, first.game))

    async def joined(self, game: Game) -> None:
        """Tells `on_start` that an invitation has become a game."""
        async with self._transaction() as transaction:
            await self._tell_started(transaction, [game])

    async def _tell_started(self, transaction: Transaction, games: Sequence[Game]) -> None:
        for listener in self.on_start:
            await listener(transaction, games)
