"""Names and passwords: signing up, signing in, changing a password and recovering from its loss."""

import hmac
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused, banned
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity

from .hashing import Passwords, check_strength, code_digest, digest, new_code, new_token
from .limits import AccountLimits
from .messages import NewAccount, PasswordChange, PlayerView, Recovery, SignedIn, SignIn
from .names import account_name, name_key
from .queries import players, tokens
from .queries.players import Player
from .resting_names import check_not_resting
from .revocations import Revocations
from .sessions import issue, revoke
from .throttle import Throttle


class Origin(NamedTuple):
    """Where a request comes from. `device` is how its session will be listed."""

    address: str
    device: str


async def replace_secrets(
    connection: AsyncConnection, player_id: str, password_hash: str, now: int
) -> str:
    """Sets a password, revokes every token, and gives the new recovery code."""
    code = new_code()
    await players.change(
        connection, player_id, now, password_hash=password_hash, recovery_digest=code_digest(code)
    )
    await revoke(connection, player_id, await tokens.of_player(connection, player_id, now), now)
    return code


class Logins:
    """Does whatever needs a password or a recovery code.

    `on_guest_signing_in` is awaited with a guest's id and the id of the account that they have
    proved to be theirs, before they are given its token. `on_signing_up` is awaited with the
    request and the time, in the transaction that makes an account, and may refuse it.
    """

    def __init__(self, runtime: Runtime, limits: AccountLimits, revocations: Revocations) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._revocations = revocations
        self._limiter = runtime.limiter
        self._passwords = Passwords(limits)
        self._throttle = Throttle(runtime, limits)
        self.on_guest_signing_in: list[Callable[[str, str], Awaitable[None]]] = []
        self.on_signing_up: list[Callable[[AsyncConnection, NewAccount, int], Awaitable[None]]] = []

    async def sign_up(
        self, request: NewAccount, caller: Identity | None, origin: Origin
    ) -> SignedIn:
        """Makes an account.

        A guest becomes the account, and keeps their id and their sockets.
        """
        name = account_name(request.name)
        check_strength(request.password, name)
        taken = Refused("name_taken", "That name is taken.")
        if await self._find(name):
            if request.retry and (
                again := await self._again(name, request.password, caller, origin)
            ):
                return again
            raise taken
        async with self._database.read() as connection:
            await check_not_resting(connection, name, self._heartbeat.now())
        self._limiter.spend(self._limits.new_accounts, origin.address)
        guest = caller if caller and caller.kind == "guest" else None
        player = PlayerView(
            guest.id if guest else new_id(), name, "bot" if request.bot else "account"
        )
        code = new_code()
        columns = {
            "name": name,
            "name_key": name_key(name),
            "kind": player.kind,
            "password_hash": await self._passwords.hash(request.password),
            "recovery_digest": code_digest(code),
            "clear_at": None,
        }
        try:
            async with self._database.write() as connection:
                now = self._heartbeat.now()
                for check in self.on_signing_up:
                    await check(connection, request, now)
                if guest:
                    token = await _renew_guests_secret(connection, guest)
                    await players.change(connection, guest.id, now, **columns)
                else:
                    await players.create(connection, id=player.id, created_at=now, **columns)
                    token, _ = await issue(connection, player.id, "session", origin.device, now)
        except IntegrityError:
            raise taken from None
        await self._revocations.announce(player.id)
        return SignedIn(token, player, code)

    async def sign_in(self, request: SignIn, caller: Identity | None, origin: Origin) -> SignedIn:
        player = await self.verify(request.name, request.password, origin.address)
        await self._adopt(caller if request.bring_games else None, player)
        return SignedIn(await self._new_session(player, origin), player.view)

    async def new_recovery_code(self, caller: Identity, password: str, address: str) -> str:
        if caller.kind == "guest":
            raise Refused("account_needed", "A guest has no recovery code.")
        return await self._new_code(await self.verify(caller.name, password, address))

    async def _new_code(self, player: Player) -> str:
        code = new_code()
        async with self._database.write() as connection:
            await _lock_unchanged(connection, player)
            now = self._heartbeat.now()
            await players.change(connection, player.id, now, recovery_digest=code_digest(code))
        return code

    async def _again(
        self, name: str, password: str, caller: Identity | None, origin: Origin
    ) -> SignedIn | None:
        """The answer to a sign-up or a recovery that has already set this password, if one has."""
        try:
            player = await self.verify(name, password, origin.address)
        except Refused as refused:
            if refused.problem.code == "wrong_password":
                return None
            raise
        await self._adopt(caller, player)
        token = await self._new_session(player, origin)
        return SignedIn(token, player.view, await self._new_code(player))

    async def _adopt(self, caller: Identity | None, account: Player) -> None:
        if caller and caller.kind == "guest" and account.banned_at is None:
            for listener in self.on_guest_signing_in:
                await listener(caller.id, account.id)

    async def _new_session(self, player: Player, origin: Origin) -> str:
        async with self._database.write() as connection:
            now = self._heartbeat.now()
            await _lock_unchanged(connection, player)
            own = await tokens.of_player(connection, player.id, now)
            devices = sorted((t for t in own if t.kind == "session"), key=lambda t: -t.expires_at)
            if unused_longest := devices[self._limits.max_devices - 1 :]:
                await revoke(connection, player.id, unused_longest, now)
            token, _ = await issue(connection, player.id, "session", origin.device, now)
        return token

    async def change_password(self, caller: Identity, change: PasswordChange, address: str) -> None:
        if caller.kind == "guest":
            raise Refused("account_needed", "A guest has no password.")
        check_strength(change.new_password, caller.name)
        player = await self.verify(caller.name, change.password, address)
        password_hash = await self._passwords.hash(change.new_password)
        async with self._database.write() as connection:
            now = self._heartbeat.now()
            await _lock_unchanged(connection, player)
            await players.change(connection, player.id, now, password_hash=password_hash)
            own = await tokens.of_player(connection, player.id, now)
            others = [t for t in own if t.kind == "session" and t.id != caller.token_id]
            await revoke(connection, player.id, others, now)
        await self._revocations.announce(player.id)

    async def recover(self, request: Recovery, caller: Identity | None, origin: Origin) -> SignedIn:
        """Sets a new password for whoever has the recovery code, and signs them in.

        A code works once. It is too long to guess, so strangers' attempts never hold it up.
        """
        check_strength(request.password, request.name)
        self._limiter.spend(self._limits.sign_ins, origin.address)
        player = await self._find(request.name)
        caller = caller if request.bring_games else None
        stored = (player and player.recovery_digest) or ""
        if not hmac.compare_digest(code_digest(request.recovery_code), stored) or not player:
            if request.retry and (
                again := await self._again(request.name, request.password, caller, origin)
            ):
                return again
            raise Refused(
                "wrong_password", "The name or the recovery code is wrong.", cause="recovery_code"
            )
        password_hash = await self._passwords.hash(request.password)
        await self._adopt(caller, player)
        async with self._database.write() as connection:
            now = self._heartbeat.now()
            await _lock_unchanged(connection, player)
            code = await replace_secrets(connection, player.id, password_hash, now)
            token, _ = await issue(connection, player.id, "session", origin.device, now)
        await self._revocations.announce(player.id)
        return SignedIn(token, player.view, code)

    async def verify(self, name: str, password: str, address: str) -> Player:
        """The account, if that is its password. An unknown name gets the same refusal."""
        self._limiter.spend(self._limits.sign_ins, address)
        attempt = await self._throttle.charge(name, address)
        player = await self._find(name)
        stored = player.password_hash if player else None
        if not await self._passwords.matches(password, stored) or not player:
            raise _wrong_password()
        await self._throttle.repay(attempt)
        return player

    async def _find(self, name: str) -> Player | None:
        async with self._database.read() as connection:
            return await players.by_name(connection, name)


async def _renew_guests_secret(connection: AsyncConnection, guest: Identity) -> str:
    """Whoever has seen or planted a guest's token must not get the account with it."""
    still, token = await players.lock(connection, guest.id), new_token()
    if still and still.kind == "guest":
        await tokens.rekey(connection, guest.token_id, digest(token))
        return token
    raise Refused("forbidden", "You are no longer a guest.")


async def _lock_unchanged(connection: AsyncConnection, player: Player) -> None:
    """A secret is checked outside the transaction, so it may have been replaced since."""
    current = await players.lock(connection, player.id)
    if not current or current.password_hash != player.password_hash:
        raise _wrong_password()
    if current.banned_at is not None:
        raise banned()


def _wrong_password() -> Refused:
    return Refused("wrong_password", "The name or the password is wrong.")
