"""The trace that a node of the first release leaves in the database."""

from sqlalchemy import text


async def beat_as_the_first_release(site, at):
    async with site.database.write() as connection:
        await connection.execute(text("DELETE FROM nodes WHERE id = 'old'"))
        statement = text("INSERT INTO nodes (id, beat_at) VALUES ('old', :at)")
        await connection.execute(statement, {"at": at})
    await site.heartbeat.beat()
