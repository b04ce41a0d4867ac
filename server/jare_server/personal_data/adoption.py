"""Gives an account all that a guest had, when that guest signs in to it."""

from contextlib import suppress

from jare_server.accounts.queries import players
from jare_server.accounts.revocations import Revocations
from jare_server.errors import Refused
from jare_server.games import commands
from jare_server.games.forfeit import forfeit_games
from jare_server.games.queries.adoption import pass_on_finished
from jare_server.games.queries.games import unfinished_of
from jare_server.games.replays import Unreadable
from jare_server.games.rooms import Rooms
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .limits import PersonalDataLimits


class Adoption:
    """Moves a guest's games and other data to an account, and then retires the guest.

    Every step can be repeated, and the guest stays signed in until their games have passed.

    So if a sign-in fails half way, trying it again finishes the work.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: PersonalDataLimits,
        registry: Registry,
        outbox: Outbox,
        rooms: Rooms,
        revocations: Revocations,
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._registry = registry
        self._outbox = outbox
        self._rooms = rooms
        self._revocations = revocations

    async def adopt(self, guest_id: str, account_id: str) -> None:
        """Gives the account all that the guest had.

        Raises `Refused` if the guest has an unfinished game while the site is being upgraded.
        """
        await self._pass_on_games(guest_id, account_id)
        for listener in self._registry.before_erasure:
            await listener(guest_id)
        async with self._transaction() as transaction:
            connection = transaction.connection
            # In the order of their ids, as whoever else locks two players must.
            locked = {
                id: await players.lock(connection, id) for id in sorted((guest_id, account_id))
            }
            guest, account = locked[guest_id], locked[account_id]
            if not guest or guest.kind != "guest" or not account or account.kind == "deleted":
                return
            for adopter in self._registry.adopters:
                await adopter(connection, guest_id, account_id)
            for eraser in self._registry.erasers:
                await eraser(connection, guest_id)
            await players.retire_guest(connection, guest, account, self._heartbeat.now())
            await self._outbox.state_changed(transaction, [account_id])
        await self._revocations.announce(guest_id)
        # Failing this, a game's deadline ends it.
        with suppress(Refused):
            # A seek may have been paired meanwhile.
            await self._pass_on_games(guest_id, account_id)
            # What is left is against the account itself, and nobody will sit at the guest's side.
            await forfeit_games(self._database, self._rooms, guest_id)

    async def _pass_on_games(self, guest_id: str, account_id: str) -> None:
        async with self._database.read() as connection:
            unfinished = await unfinished_of(connection, guest_id)
        for game in unfinished:
            self._heartbeat.check_all_read(2)
            with suppress(Unreadable):
                await self._rooms.execute(game.id, commands.Reseat(guest_id, account_id))
        passed = batch = self._limits.adoption_batch
        while passed == batch:
            async with self._database.write() as connection:
                passed = await pass_on_finished(connection, guest_id, account_id, batch)
