import pytest
from sqlalchemy import text

from jare_server.archive.queries import lists
from jare_server.archive.queries.lists import Search
from jare_server.runtime.database import Database
from jare_server.runtime.migrate import migrate

GAMES, PAGE = 12_000, 10
STORE = f"""
INSERT INTO games (id, variant, source, status, white_id, black_id, rated, created_at, position,
                   move_count, winner, reason)
SELECT md5(n::text), 'shax', 'seek', 'ended', 'ayaan', 'bile', false, n, '', 0,
       (ARRAY['white', 'black', NULL])[1 + n % 3], 'agreement'
FROM generate_series(1, {GAMES}) n
"""
ROWS_READ = """
SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname = 'games'
OR oid IN (SELECT indexrelid FROM pg_index WHERE indrelid = 'games'::regclass)
"""


@pytest.fixture
async def database(postgres_url):
    await migrate(postgres_url)
    database = Database(postgres_url)
    async with database.write() as connection:
        await connection.execute(text(STORE))
        await connection.execute(text("ANALYZE games"))
    yield database
    await database.close()


async def test_a_page_is_read_without_passing_over_the_rest_of_the_archive(database):
    searches = Search(), Search(result="draw"), Search("ayaan"), Search("ayaan", result="draw")
    # PostgreSQL may change its plan after a statement's fifth run.
    for search in searches * 7:
        async with database.write() as connection:
            before = await connection.scalar(text(ROWS_READ))
            page = await lists.page(connection, search, lists.NEWEST, PAGE)
            read = await connection.scalar(text(ROWS_READ)) - before
        assert len(page) == PAGE
        assert PAGE <= read < 20 * PAGE, search
