"""URLs work as hosting services hand them out. One that cannot is refused, with no secret shown."""

import asyncio

import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from jare_server.cli.admin import admin
from jare_server.cli.db_copy import CopyFailed, copy_site
from jare_server.runtime.bus.redis_url import connection_pool
from jare_server.runtime.database import Database, Unavailable
from jare_server.runtime.database_url import connect_arguments, engine_url
from jare_server.runtime.migrate import migrate
from jare_server.runtime.postgres import Connector, Unsuitable
from jare_server.runtime.settings import Settings
from tests.support.certificate import make_certificate
from tests.support.postgres import Postgres


@pytest.fixture(scope="module")
def tls_postgres():
    server = Postgres(
        durable=False,
        settings={"ssl": "on", "ssl_cert_file": "../server.crt", "ssl_key_file": "../server.key"},
    )
    server.certificate, _ = make_certificate(server.folder)
    with server:
        yield server


async def ask(url, query):
    database = Database(url)
    try:
        async with database.read() as connection:
            return (await connection.execute(text(query))).one()
    finally:
        await database.close()


async def why_not(url):
    with pytest.raises(Unavailable) as failure:
        await ask(url, "SELECT 1")
    return failure.value.detail


async def test_libpqs_options_reach_the_server(shared_postgres, postgres_url, tmp_path):
    shared_postgres.sql("CREATE SCHEMA club", postgres_url)
    url = (
        f"{postgres_url}?application_name=shax&options=-c%20search_path%3Dclub&connect_timeout=10"
        "&channel_binding=prefer&sslmode=prefer&gssencmode=disable&keepalives=1"
        "&target_session_attrs=read-write&client_encoding=UTF8"
    )
    await migrate(url)

    found = await ask(url, "SELECT current_setting('application_name'), count(*) FROM club.games")

    assert found == ("shax", 0)
    assert connect_arguments(engine_url(url))["timeout"] == 10
    assert (await copy_site(url, f"sqlite:///{tmp_path}/backup"))["games"] == 0


@pytest.mark.parametrize("asks", ["sslmode=verify-full", "sslmode=require&channel_binding=require"])
async def test_the_servers_certificate_is_checked_against_sslrootcert(tls_postgres, tmp_path, asks):
    url = f"{tls_postgres.url}?{asks}&sslrootcert="
    encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    stranger, _ = make_certificate(tmp_path, "stranger")

    assert await ask(url + str(tls_postgres.certificate), encrypted) == (True,)
    assert "certificate verify failed" in await why_not(url + str(stranger))
    assert f"`sslrootcert` names {tmp_path}/lost" in await why_not(f"{url}{tmp_path}/lost")


async def test_channel_binding_is_met_by_the_systems_roots_and_never_waived(
    tls_postgres, postgres_url, monkeypatch
):
    asks = "?sslmode=require&channel_binding=require"
    assert "`channel_binding=require`" in await why_not(tls_postgres.url + asks)
    assert "`channel_binding=require`" in await why_not(postgres_url + asks)

    monkeypatch.setenv("SSL_CERT_FILE", str(tls_postgres.certificate))
    assert await ask(tls_postgres.url + asks, "SELECT 1") == (1,)
    assert await ask(f"{tls_postgres.url}?sslrootcert=system", "SELECT 1") == (1,)


async def test_a_second_host_is_tried_and_a_password_may_be_an_option(
    shared_postgres, tls_postgres
):
    hosts = "&".join(f"host=127.0.0.1:{server.port}" for server in (shared_postgres, tls_postgres))
    url = f"postgresql:///postgres?{hosts}&user=jare&password={shared_postgres.password}"

    assert await ask(url, "SELECT inet_server_port()") == (shared_postgres.port,)


@pytest.mark.parametrize(
    "option",
    ["colour=red", "gssencmode=require", "connect_timeout=soon", "port=x", "sslcert=a&sslcert=b"],
)
def test_a_database_option_that_cannot_be_honoured_is_named(option):
    with pytest.raises(ValueError, match=f"`{option.partition('=')[0]}`"):
        engine_url(f"postgresql://jare@db/site?{option}")


@pytest.mark.parametrize(
    "password", ["hush@hush", "a@hush/hush", "a@hush:hush", "a@hush?hush=hush"]
)
async def test_a_raw_at_in_a_databases_password_is_refused_unprinted(password, tmp_path):
    url = f"postgresql://jare:{password}@127.0.0.1/site"
    with pytest.raises(ValueError, match="%40") as refusal:
        engine_url(url)
    with pytest.raises(CopyFailed, match="%40") as failure:
        await copy_site(url, f"sqlite:///{tmp_path}/backup")

    assert "hush" not in f"{refusal.value} {failure.value}"


@pytest.mark.parametrize(
    "url",
    ["postgresql://me@club:a%40b@db/site", "postgres://me:a%40b@db/site?application_name=me@club"],
)
def test_an_at_elsewhere_is_no_fault(url):
    assert (engine_url(url).password, engine_url(url).host) == ("a@b", "db")


@pytest.mark.parametrize(
    "password", ["a@hush/hush", "hush/hush", "a@hush?hush", "a@hush#hush", "1?hush=hush", "[hush"]
)
def test_a_redis_password_that_is_not_escaped_is_refused_unprinted(password):
    with pytest.raises(ValueError, match="%40") as refusal:
        connection_pool(f"redis://:{password}@127.0.0.1:6379/0")

    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "says"),
    [
        ("redis://db?ssl_cert_reqs=none", "`ssl_cert_reqs` needs a rediss:// URL"),
        ("rediss://db?ssl_cert_reqs=perhaps", "`ssl_cert_reqs`"),
        ("redis://db?colour=red", "`colour`"),
        ("redis://db?db=first", "'db'"),
        ("redis://:hush", "looks like redis://"),
    ],
)
def test_a_redis_option_that_cannot_be_honoured_is_named(url, says):
    with pytest.raises(ValueError, match=says):
        connection_pool(url)


@pytest.mark.parametrize(
    "url",
    [
        "rediss://me:a@b@db:6380/2?ssl_cert_reqs=none&ssl_check_hostname=false&protocol=3",
        "redis://db/2?password=a@b&max_connections=9&health_check_interval=5",
        "unix://:a%40b@/run/redis@club.sock?db=2",
    ],
)
def test_good_redis_urls_are_read_whole(url):
    options = connection_pool(url, protocol=2).connection_kwargs

    assert (options["password"], options["db"], options["protocol"]) == ("a@b", 2, 2)


def test_settings_do_not_show_their_urls():
    settings = Settings(database_url="postgresql://a:hush@db/b", redis_url="redis://:hush@db")

    assert "hush" not in f"{settings} {settings!r}"


async def test_a_postgresql_that_is_too_old_is_refused(postgres_url):
    with pytest.raises(Unsuitable, match=r"it is PostgreSQL \d+, and Jare needs 99 or later"):
        await Connector(engine_url(postgres_url), oldest=99).connect()


async def test_an_admin_command_on_an_empty_database_says_so_without_the_password(
    shared_postgres, postgres_url
):
    arguments = ["reports", "--database-url", postgres_url]

    done = await asyncio.to_thread(CliRunner().invoke, admin, arguments)

    place = postgres_url.replace(shared_postgres.password, "***")
    assert done.exit_code == 1
    assert done.output == f"jare: cannot use the database at {place}: it holds no Jare site\n"
