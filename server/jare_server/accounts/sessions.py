"""Who is asking: guests, and the tokens that sign anyone in."""

from collections.abc import Collection
from itertools import islice
from random import SystemRandom

from msgspec.structs import asdict
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused, banned
from jare_server.runtime.batching import Batched
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every
from jare_server.vocabulary import DAY_MS
from jare_server.web.hub import Identity
from jare_server.web.messages import instant

from .guest_names import guest_name
from .hashing import digest, new_token
from .limits import AccountLimits
from .messages import IssuedToken, PlayerView, SignedIn, TokenView
from .queries import players, tokens
from .queries.tokens import Holder, Token, TokenKind
from .revocations import Revocations

# A session lasts this long after its last use. Browsers keep no cookie for longer.
SESSION_MS = 400 * DAY_MS
API_TOKEN_MS = 365 * DAY_MS
GUEST_IDLE_MS = 90 * DAY_MS

# A session's use is noted once a day, and apart from the request. One that finds the list of
# those to note full is noted at a later request.
RENEW_AFTER_MS = DAY_MS
RENEW_EVERY_S = 1.0
RENEW_BATCH = 200
MAX_RENEWALS_WAITING = 10_000


async def issue(
    connection: AsyncConnection, player_id: str, kind: TokenKind, label: str, now: int
) -> tuple[str, Token]:
    """Stores a new token, and gives its secret too."""
    secret, lasts_ms = new_token(), SESSION_MS if kind == "session" else API_TOKEN_MS
    token = Token(new_id(), digest(secret), player_id, kind, label, now, now + lasts_ms)
    await tokens.add(connection, token)
    return secret, token


async def revoke(
    connection: AsyncConnection, player_id: str, doomed: Collection[Token], now: int
) -> None:
    await players.change(connection, player_id, now)
    await tokens.remove(connection, [token.id for token in doomed])


def token_view(token: Token, viewer: Identity) -> TokenView:
    created, expires = instant(token.created_at), instant(token.expires_at)
    return TokenView(
        token.id, token.kind, token.label, created, expires, current=token.id == viewer.token_id
    )


class Sessions:
    def __init__(self, runtime: Runtime, limits: AccountLimits, revocations: Revocations) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._revocations = revocations
        self._limiter = runtime.limiter
        self._holders: Batched[str, Holder | None] = Batched(
            runtime.database,
            lambda reader, digests: tokens.by_digest(reader, digests, runtime.heartbeat.now()),
        )
        self._to_renew: dict[str, str] = {}

    async def identify(self, token: str, *, even_banned: bool = False) -> Identity | None:
        """The token's player, or None if it is unknown, expired or revoked. Refuses the banned."""
        now = self._heartbeat.now()
        holder = await self._holders.get(digest(token))
        if holder is None:
            return None
        if holder.banned_at is not None and not even_banned:
            raise banned()
        aged = holder.expires_at < now + SESSION_MS - RENEW_AFTER_MS
        if aged and holder.token_kind == "session" and len(self._to_renew) < MAX_RENEWALS_WAITING:
            self._to_renew[holder.token_id] = holder.id
        return Identity(holder.id, holder.name, holder.kind, holder.token_id)

    async def new_guest(self, address: str, device: str) -> SignedIn:
        self._limiter.spend(self._limits.new_guests, address)
        now = self._heartbeat.now()
        guest = PlayerView(new_id(), guest_name(SystemRandom()), "guest")
        async with self._database.write() as connection:
            await players.create(
                connection,
                id=guest.id,
                name=guest.name,
                kind=guest.kind,
                created_at=now,
                clear_at=now + GUEST_IDLE_MS,
            )
            secret, _ = await issue(connection, guest.id, "session", device, now)
        return SignedIn(secret, guest)

    async def sign_out(self, token: str) -> None:
        """Revokes the token. A banned player may do so, and a repeat changes nothing."""
        if holder := await self._holders.get(digest(token)):
            await self.revoke_token(holder.id, holder.token_id)

    async def list_tokens(self, player: Identity) -> list[TokenView]:
        async with self._database.read() as connection:
            own = await tokens.of_player(connection, player.id, self._heartbeat.now())
        return [token_view(token, player) for token in own]

    async def new_api_token(self, player: Identity, label: str) -> IssuedToken:
        if player.kind == "guest":
            raise Refused("account_needed", "Only an account can have API tokens.")
        self._limiter.spend(self._limits.new_api_tokens, player.id)
        now = self._heartbeat.now()
        async with self._database.write() as connection:
            await players.lock(connection, player.id)
            own = await tokens.of_player(connection, player.id, now)
            # Otherwise a token that leaked could outlive its own revocation.
            if not any(t.id == player.token_id and t.kind == "session" for t in own):
                raise Refused("forbidden", "An API token cannot make another. Sign in to do that.")
            count = sum(token.kind == "api" for token in own)
            self._limiter.cap(count, self._limits.max_api_tokens, "forbidden", "API tokens")
            secret, token = await issue(connection, player.id, "api", label, now)
        return IssuedToken(**asdict(token_view(token, player)), token=secret)

    async def revoke_token(self, player_id: str, token_id: str) -> None:
        async with self._database.write() as connection:
            now = self._heartbeat.now()
            own = await tokens.of_player(connection, player_id, now)
            if not (doomed := [token for token in own if token.id == token_id]):
                raise Refused("not_found", "You have no such token.")
            await revoke(connection, player_id, doomed, now)
        await self._revocations.announce(player_id)

    async def run(self) -> None:
        await every(RENEW_EVERY_S, self._renew)

    async def _renew(self) -> None:
        while due := list(islice(self._to_renew, RENEW_BATCH)):
            player_ids = {self._to_renew.pop(token_id) for token_id in due}
            now = self._heartbeat.now()
            async with self._database.write() as connection:
                await players.keep_guests(connection, player_ids, now + GUEST_IDLE_MS)
                await tokens.extend(connection, due, now + SESSION_MS)
