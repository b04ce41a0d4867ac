"""The site's key pair, which the first node to start makes for all of them."""

import asyncio

from jare_server.runtime.database import Database

from . import queries
from .encryption import new_site_keys
from .queries import SiteKeys


async def site_keys(database: Database) -> SiteKeys:
    while True:
        async with database.read() as connection:
            if keys := await queries.site_keys(connection):
                return keys
        made = await asyncio.to_thread(new_site_keys)
        async with database.write() as connection:
            await queries.offer_site_keys(connection, made)
