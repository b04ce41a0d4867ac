"""Slows down the guessing of passwords. It counts in the database, so all nodes count together."""

from typing import NamedTuple

from jare_server.domain.deadlines import DAY_MS
from jare_server.domain.names import name_key
from jare_server.store import sign_in_marks as marks
from jare_server.store.database import Database

from ..heartbeat import Heartbeat
from ..limits import Limits, Rate
from .hashing import digest

# A name's allowance refills faster than one address may use it, so a lone stranger cannot drain
# it. Many together can, but it does not apply at an address from which the owner has signed in.
BY_NAME_AND_ADDRESS = Rate("wrong passwords", burst=10, per_second=1 / 30)
BY_NAME = Rate("wrong passwords for this name", burst=30, per_second=1 / 10)
BY_ADDRESS = Rate("wrong passwords from this address", burst=100, per_second=1 / 2)
FAMILIAR_MS = 90 * DAY_MS


class Attempt(NamedTuple):
    """What an attempt was charged, by key, and the key that would make its address familiar."""

    charges: dict[str, Rate]
    familiar_key: str


class Throttle:
    """Each attempt pushes a mark into the future, and is refused if that is too far ahead.

    It pays first and is repaid if right, so that a burst cannot slip in before its first failure.
    """

    def __init__(self, database: Database, heartbeat: Heartbeat, limits: Limits) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._limits = limits

    async def charge(self, name: str, address: str) -> Attempt:
        """Raises `Refused`, and then charges nothing: knocking does not prolong the wait."""
        name = name_key(name)
        attempt = Attempt({}, digest(f"familiar {address} {name}"))
        if not self._limits.enabled:
            return attempt
        attempt.charges[digest(f"address {address}")] = BY_ADDRESS
        attempt.charges[digest(f"both {address} {name}")] = BY_NAME_AND_ADDRESS
        async with self._database.write() as connection:
            now = self._heartbeat.now()
            if not await marks.holds(connection, attempt.familiar_key, now):
                attempt.charges[digest(f"name {name}")] = BY_NAME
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
