"""`jare admin`, run inside the test's process."""

import asyncio

from typer.testing import CliRunner

from jare_server.cli.admin import admin


async def run(url, *words, exit_code=0):
    result = await asyncio.to_thread(CliRunner().invoke, admin, [*words, "--database-url", url])
    assert result.exit_code == exit_code, (result.output, result.exception)
    return result.output


async def new_moderator(clients, site_url, database_url, name="Hodan"):
    moderator = await clients.account(site_url, name)
    await run(database_url, "appoint", name, "--by", "root", "--reason", "elected")
    return moderator
