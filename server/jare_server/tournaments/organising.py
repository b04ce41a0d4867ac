"""What an organiser does: creating a tournament, changing or cancelling it, removing a player."""

from functools import partial

from jare_server.accounts.standing import in_good_standing
from jare_server.errors import Refused
from jare_server.inbox.inbox import Inbox
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction

from .director import Director
from .limits import TournamentLimits
from .messages import NewTournament
from .notices import notices
from .queries import entrants, tournaments
from .terms import TournamentRow, checked


class Organising:
    """What only a tournament's organiser may do. Each method raises `Refused`."""

    def __init__(
        self, runtime: Runtime, limits: TournamentLimits, inbox: Inbox, director: Director
    ) -> None:
        self._limits = limits
        self._transaction = runtime.transaction
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter
        self._inbox = inbox
        self._director = director

    async def create(self, player_id: str, asked: NewTournament) -> str:
        self._heartbeat.check_all_read(2)
        async with self._transaction() as transaction:
            await self._check_may_name(transaction, player_id)
            row = checked(asked, new_id(), player_id, transaction.now)
            self._limiter.spend(self._limits.changes_per_organiser, player_id)
            own = await tournaments.count_open_by(transaction.connection, player_id)
            most = self._limits.open_per_organiser
            what = "unfinished tournaments for an organiser"
            self._limiter.cap(own, most, "forbidden", what, cause="tournament_limit")
            await tournaments.add(transaction.connection, row)
            transaction.after_commit(self._director.wake)
        return row.id

    async def edit(self, player_id: str, tournament_id: str, asked: NewTournament) -> None:
        async with self._transaction() as transaction:
            connection, now = transaction.connection, transaction.now
            old = await self._own(transaction, player_id, tournament_id)
            _check_not_started(old, now)
            await self._check_may_name(transaction, player_id)
            new = checked(asked, old.id, player_id, now)
            if new.format != old.format:
                raise _conflict("format", "A tournament's format cannot be changed.")
            if new.max_players < await entrants.count(connection, old.id):
                raise _conflict("size", "More players than max_players have already joined.")
            if new.rated and await entrants.has_guests(connection, old.id):
                raise _conflict("guests", "Guests have joined, so it cannot be made rated.")
            if new.starts_at == old.starts_at:
                new = new._replace(reminded=old.reminded, first_starts_at=old.first_starts_at)
            else:
                players = await entrants.active_ids(connection, old.id)
                await self._inbox.notify(
                    transaction,
                    notices(new, "moved", {*players} - {player_id}, now),
                    notices(old, "soon", players, now),
                )
            await tournaments.save(connection, new)
            transaction.after_commit(self._director.wake)

    async def cancel(self, player_id: str, tournament_id: str) -> None:
        async with self._transaction() as transaction:
            connection, now = transaction.connection, transaction.now
            row = await self._own(transaction, player_id, tournament_id)
            if row.status == "cancelled":
                return
            _check_not_started(row, now)
            await tournaments.save(connection, row._replace(status="cancelled", due_at=None))
            players = await entrants.active_ids(connection, row.id)
            await self._inbox.notify(
                transaction,
                notices(row, "cancelled", {*players} - {player_id}, now),
                notices(row, "soon", players, now) + notices(row, "moved", players, now),
            )

    async def remove(self, player_id: str, tournament_id: str, entrant_id: str) -> None:
        async with self._transaction() as transaction:
            row = await self._own(transaction, player_id, tournament_id)
            if row.is_over(transaction.now):
                raise Refused("too_late", "The tournament is over.", cause="tournament_over")
            if not await entrants.find(transaction.connection, row.id, [entrant_id]):
                raise Refused("not_found", "That player is not in this tournament.")
            await entrants.set_status(transaction.connection, row.id, entrant_id, "removed")
            transaction.after_commit(partial(self._director.hurry, row.id))

    async def _own(self, transaction: Transaction, player_id: str, id: str) -> TournamentRow:
        self._limiter.spend(self._limits.changes_per_organiser, player_id)
        # Asked before the lock too, so that nobody else can hold up a tournament with it.
        if (await tournaments.get(transaction.connection, id)).organiser_id != player_id:
            raise Refused("forbidden", "Only its organiser can change a tournament.")
        return await tournaments.get(transaction.connection, id, lock=True)

    async def _check_may_name(self, transaction: Transaction, player_id: str) -> None:
        """A tournament's name is shown to everyone, so a mute covers it."""
        player = await in_good_standing(transaction.connection, player_id)
        if player.kind == "guest":
            message = "Only an account can organise a tournament."
            raise Refused("account_needed", message, cause="tournament_account")
        if (player.muted_until or 0) > transaction.now:
            message = "You cannot organise a tournament while you are muted."
            raise Refused("muted", message, cause="tournament_muted")


def _check_not_started(row: TournamentRow, now: int) -> None:
    if row.status != "scheduled" or now >= row.starts_at:
        message = "A tournament can be changed only before its start."
        raise Refused("too_late", message, cause="tournament_started")


def _conflict(cause: str, message: str) -> Refused:
    return Refused("bad_request", message, cause=f"tournament_{cause}")
