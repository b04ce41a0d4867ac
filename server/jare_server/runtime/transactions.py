"""A database transaction that also carries what has to happen once it has committed."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection

from .database import Database


class Transaction:
    """`now` is the site's time when the transaction began."""

    def __init__(self, connection: AsyncConnection, now: int) -> None:
        self.connection = connection
        self.now = now
        self.effects: list[Callable[[], None]] = []

    def after_commit(self, effect: Callable[[], None]) -> None:
        """Runs `effect` if the transaction commits. Effects run in the order of these calls.

        A node may die before it runs them, so work that must not be lost needs a job instead.
        """
        self.effects.append(effect)


@asynccontextmanager
async def begin_transaction(
    database: Database, now: Callable[[], int]
) -> AsyncIterator[Transaction]:
    """Commits on leaving, and only then runs the transaction's effects."""
    async with database.write() as connection:
        transaction = Transaction(connection, now())
        yield transaction
    for effect in transaction.effects:
        effect()
