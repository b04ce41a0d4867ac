"""Ratings and their history."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.game import Game


async def settle(connection: AsyncConnection, ended: Sequence[Game]) -> None:
    """Rates finished games, in the transaction that ends them."""
    raise NotImplementedError
