"""Who is asking: guests, and the tokens that sign anyone in."""

import hashlib
import secrets

from sqlalchemy import insert, select

from jare_server.domain.deadlines import DAY_MS
from jare_server.protocol.accounts import SignedIn
from jare_server.protocol.shapes import PlayerView
from jare_server.store.database import Database
from jare_server.store.tables.accounts import players, tokens

from ..heartbeat import Heartbeat
from ..hub import Identity
from ..ids import new_id
from ..limits import Limits, Rate

SESSION_MS = 400 * DAY_MS
NEW_GUESTS = Rate("new guests from this address", burst=1_000, per_second=2)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Sessions:
    def __init__(self, database: Database, heartbeat: Heartbeat, limits: Limits) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._limits = limits

    async def identify(self, token: str) -> Identity | None:
        """The token's player, or None if it is unknown, expired or revoked."""
        query = (
            select(players.c.id, players.c.name, players.c.kind, tokens.c.id)
            .join(tokens)
            .where(tokens.c.digest == _digest(token), tokens.c.expires_at > self._heartbeat.now())
        )
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
        return Identity(*row) if row else None

    async def new_guest(self, address: str) -> SignedIn:
        self._limits.spend(NEW_GUESTS, address)
        now, token = self._heartbeat.now(), secrets.token_urlsafe(32)
        name = f"{secrets.choice(['Swift', 'Calm'])} {secrets.choice(['Camel', 'Oryx'])}"
        player = PlayerView(new_id(), f"{name} {10 + secrets.randbelow(90)}", "guest")
        async with self._database.write() as connection:
            await connection.execute(
                insert(players).values(id=player.id, name=player.name, kind="guest", created_at=now)
            )
            await connection.execute(
                insert(tokens).values(
                    id=new_id(),
                    digest=_digest(token),
                    player_id=player.id,
                    kind="session",
                    label="",
                    created_at=now,
                    expires_at=now + SESSION_MS,
                )
            )
        return SignedIn(token, player)
