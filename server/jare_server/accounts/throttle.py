"""Slows down the guessing of passwords. It counts in the database, so all nodes count together."""

from typing import NamedTuple

from jare_server.runtime.limiter import Rate
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import DAY_MS

from .hashing import digest
from .limits import AccountLimits
from .names import name_key
from .queries import sign_in_marks as marks

FAMILIAR_MS = 90 * DAY_MS


class Attempt(NamedTuple):
    """What an attempt was charged, by key, and the key that would make its address familiar."""

    charges: dict[str, Rate]
    familiar_key: str


class Throttle:
    """Limits wrong passwords for a name, for an address, and for the two together.

    Each attempt pushes a mark into the future, and is refused if that is too far ahead.

    It pays first and is repaid if right, so that a burst cannot slip in before its first failure.
    """

    def __init__(self, runtime: Runtime, limits: AccountLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter

    async def charge(self, name: str, address: str) -> Attempt:
        """Raises `Refused`, and then charges nothing: knocking does not prolong the wait."""
        name = name_key(name)
        attempt = Attempt({}, digest(f"familiar {address} {name}"))
        if not self._limiter.enabled:
            return attempt
        attempt.charges[digest(f"address {address}")] = self._limits.guesses_by_address
        attempt.charges[digest(f"both {address} {name}")] = self._limits.guesses_by_name_and_address
        async with self._database.write() as connection:
            now = self._heartbeat.now()
            if not await marks.holds(connection, attempt.familiar_key, now):
                attempt.charges[digest(f"name {name}")] = self._limits.guesses_by_name
            for key, rate in attempt.charges.items():
                until = await marks.push(connection, key, now, _cost_ms(rate))
                if (wait_ms := until - now - rate.burst * _cost_ms(rate)) > 0:
                    raise rate.refusal(wait_ms)
        return attempt

    async def repay(self, attempt: Attempt) -> None:
        if attempt.charges:
            async with self._database.write() as connection:
                now = self._heartbeat.now()
                for key, rate in attempt.charges.items():
                    await marks.push(connection, key, now, -_cost_ms(rate))
                await marks.put(connection, attempt.familiar_key, now + FAMILIAR_MS)


def _cost_ms(rate: Rate) -> int:
    return round(1000 / rate.per_second)
