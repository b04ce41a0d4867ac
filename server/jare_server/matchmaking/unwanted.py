"""Keeps unwanted challenges away, by the player's setting and by a wait after each decline."""

import math
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.players import Player
from jare_server.errors import Refused
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.web.hub import Identity

from .cooldown import decline_wait_ms
from .limits import MatchmakingLimits
from .messages import ChallengeSetting
from .queries import challenges, settings


class UnwantedChallenges:
    def __init__(self, runtime: Runtime, limits: MatchmakingLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._limiter = runtime.limiter

    async def setting(self, player: Identity) -> ChallengeSetting:
        async with self._database.read() as connection:
            return ChallengeSetting(await settings.allowed(connection, player.id))

    async def change(self, player: Identity, setting: ChallengeSetting) -> ChallengeSetting:
        if player.kind == "guest":
            raise Refused("account_needed", "Only an account can be challenged.")
        self._limiter.spend(self._limits.setting_changes, player.id)
        async with self._database.write() as connection:
            await settings.allow(connection, player.id, setting.allow)
        return setting

    async def check(
        self, transaction: Transaction, challenger: Player, opponent: Player, *, rematch: bool
    ) -> None:
        """Raises `Refused`. A bot declines terms and not people, so nobody waits for one."""
        connection = transaction.connection
        allowed = "anyone" if rematch else await settings.allowed(connection, opponent.id)
        if allowed == "nobody":
            raise Refused("not_eligible", "That player takes no challenges.", cause="no_challenges")
        if allowed == "accounts" and challenger.kind == "guest":
            message = "That player takes challenges only from accounts."
            raise Refused("account_needed", message, cause="accounts_only")
        if not self._limiter.enabled or opponent.kind == "bot":
            return
        declined_at = await challenges.decline_times(connection, challenger.id, opponent.id)
        if wait_ms := decline_wait_ms(declined_at, transaction.now):
            raise Refused(
                "rate_limited",
                f"That player declined. You can ask again in {math.ceil(wait_ms / 1000)} s.",
                cause="declined",
                retry_after_ms=wait_ms,
            )


async def export_setting(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    return {"challengers": await settings.allowed(connection, player.id)}
