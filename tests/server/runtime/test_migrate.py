import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from jare_server.runtime.database import Database
from jare_server.runtime.database_url import engine_url
from jare_server.runtime.migrate import migrate
from jare_server.schema import metadata


@pytest.fixture
async def database(database_url):
    await migrate(database_url)
    database = Database(database_url)
    yield database
    await database.close()


async def test_the_migrations_build_exactly_the_tables(database, database_url):
    await migrate(database_url)
    async with database.read() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []


async def test_a_later_releases_schema_is_left_alone(database, database_url):
    async with database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = 'later'"))
    await migrate(database_url)
    async with database.read() as connection:
        assert await connection.scalar(text("SELECT version_num FROM alembic_version")) == "later"


def test_urls_as_hosting_services_give_them_are_understood():
    url = engine_url("postgres://jare:secret@db:6543/site?sslmode=require")
    assert (url.drivername, url.port, url.query) == ("postgresql+asyncpg", 6543, {"ssl": "require"})


@pytest.mark.parametrize("url", ["mysql://db/site", "site.db", "sqlite://", "postgresql://db:x/a"])
def test_other_urls_are_refused(url):
    with pytest.raises(ValueError, match="looks like postgresql://"):
        engine_url(url)
