"""Joining a tournament, pausing, coming back and withdrawing."""

from functools import partial

from jare_server.accounts.standing import in_good_standing
from jare_server.errors import Refused
from jare_server.inbox.inbox import Inbox
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction

from .director import Director
from .limits import TournamentLimits
from .notices import notices
from .queries import entrants, tournaments
from .terms import TournamentRow

# More than the joins that all nodes together can have under way.
ROOM_TO_SPARE = 100


class Entries:
    """What a player does in a tournament. Each method is harmless to repeat. Raises `Refused`."""

    def __init__(
        self, runtime: Runtime, limits: TournamentLimits, inbox: Inbox, director: Director
    ) -> None:
        self._limits = limits
        self._transaction = runtime.transaction
        self._limiter = runtime.limiter
        self._inbox = inbox
        self._director = director

    async def join(self, player_id: str, tournament_id: str) -> None:
        self._limiter.spend(self._limits.entries_per_player, player_id)
        async with self._transaction() as transaction:
            connection, now = transaction.connection, transaction.now
            row = await _held(transaction, tournament_id)
            entry = (await entrants.find(connection, row.id, [player_id])).get(player_id)
            if entry and entry.status == "active":
                return
            if entry and entry.status != "paused":
                message = "You are out of this tournament, and cannot join it again."
                raise Refused("forbidden", message, cause="tournament_out")
            if row.is_over(now):
                raise Refused("too_late", "The tournament is over.", cause="tournament_over")
            if entry:
                await entrants.set_status(connection, row.id, player_id, "active")
                await entrants.change(connection, row.id, {player_id: {"free_at": now}})
                return
            await _check_may_enter(transaction, row, player_id)
            await entrants.add(connection, row.id, player_id, now)
            if row.status == "scheduled" and row.reminded:
                await self._inbox.notify(transaction, notices(row, "soon", [player_id], now))

    async def withdraw(self, player_id: str, tournament_id: str) -> None:
        """Takes a player out of a tournament.

        Before the start it undoes joining. After, it pauses an arena and leaves a league.
        """
        self._limiter.spend(self._limits.entries_per_player, player_id)
        async with self._transaction() as transaction:
            connection, now = transaction.connection, transaction.now
            row = await _held(transaction, tournament_id)
            if row.status == "scheduled":
                await entrants.drop(connection, row.id, player_id)
                await self._inbox.notify(transaction, (), notices(row, "soon", [player_id], now))
            elif row.is_over(now):
                return
            elif row.format == "arena":
                await entrants.set_status(connection, row.id, player_id, "paused")
            else:
                await entrants.set_status(connection, row.id, player_id, "withdrawn")
                transaction.after_commit(partial(self._director.hurry, row.id))


async def _held(transaction: Transaction, tournament_id: str) -> TournamentRow:
    """The row, locked so that the tournament cannot start or fill up meanwhile.

    A running arena with room to spare is not locked, so that a crowd cannot hold up its steps.
    """
    row = await tournaments.get(transaction.connection, tournament_id)
    if row.format == "arena" and row.status == "running":
        field = await entrants.count(transaction.connection, row.id)
        if row.max_players - field > ROOM_TO_SPARE:
            return row
    return await tournaments.get(transaction.connection, tournament_id, lock=True)


async def _check_may_enter(transaction: Transaction, row: TournamentRow, player_id: str) -> None:
    player = await in_good_standing(transaction.connection, player_id)
    if player.kind == "bot":
        raise Refused("not_eligible", "Bots play by challenge, and stay out of tournaments.")
    if row.rated and player.kind == "guest":
        raise Refused("account_needed", "A rated tournament needs an account.")
    if row.format == "league" and row.status != "scheduled":
        message = "A league can be joined only before its start."
        raise Refused("too_late", message, cause="tournament_started")
    if await entrants.count(transaction.connection, row.id) >= row.max_players:
        message = f"The tournament is full, with {row.max_players} players."
        raise Refused("game_full", message, cause="tournament_full")
