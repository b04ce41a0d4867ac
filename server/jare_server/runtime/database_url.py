"""Reads a database URL as hosting services hand it out, with the options that libpq defines."""

import math
import re
import ssl
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, exc, make_url
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg

CONNECT_TIMEOUT_S = 3

_FORM = "a database URL looks like postgresql://user@host/name or sqlite:///path"
# After the @ that ends a password, another may stand only in an option's value.
_STRAY_AT = re.compile(r"[^/]*://[^:/]*:[^@]*@(?:[^?]*@|[^/]*@|.*[?&][^=&]*@)")

# The options that asyncpg takes as arguments of the same name.
_ARGUMENTS = frozenset(
    {"host", "port", "user", "password", "passfile", "database", "service", "servicefile"}
    | {"ssl", "direct_tls", "target_session_attrs", "krbsrvname", "gsslib"}
)
# Those that it reads only from a URL of its own.
_TLS_OPTIONS = frozenset(
    {"sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"}
    | {"ssl_min_protocol_version", "ssl_max_protocol_version"}
)
# Those that go to the server as the connection starts.
_STARTUP_OPTIONS = frozenset({"application_name", "options"})
# Those that ask for nothing that Jare lacks, with the values for which that is so (None: any).
_ALREADY_MET: dict[str, tuple[str, ...] | None] = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "client_encoding": ("utf8", "utf-8"),
    "sslcompression": ("0",),
    "sslsni": ("1",),
    "fallback_application_name": None,
    # The heartbeat finds a dead connection within seconds.
    "keepalives": None,
    "keepalives_idle": None,
    "keepalives_interval": None,
    "keepalives_count": None,
    "tcp_user_timeout": None,
    # A pooler is detected, and the timeouts are Jare's own.
    "pgbouncer": None,
    "prepared_statement_cache_size": None,
    "timeout": None,
    "command_timeout": None,
}


def engine_url(url: str) -> URL:
    """A plain `postgresql://` or `sqlite:///` URL, with our driver.

    Raises ValueError, with a message that holds nothing of a password.
    """
    if not url.startswith("sqlite") and _STRAY_AT.match(url):
        raise ValueError("the URL has more than one @: in a password, write it as %40")
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise ValueError(_FORM) from None
    backend = parsed.drivername.partition("+")[0]
    if backend == "sqlite" and parsed.database and parsed.database != ":memory:":
        return parsed.set(drivername="sqlite+aiosqlite")
    if backend not in ("postgresql", "postgres"):
        raise ValueError(_FORM)
    renamed = {"sslmode": "ssl", "dbname": "database"}
    query = {renamed.get(key, key): value for key, value in parsed.query.items()}
    parsed = parsed.set(drivername="postgresql+asyncpg", query=query)
    connect_arguments(parsed)
    return parsed


def shown(url: URL) -> str:
    """Where a database is, for a message. An option may be a password, so none is shown."""
    if url.get_backend_name() == "sqlite":
        return url.database or ""
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def connect_arguments(url: URL) -> dict[str, Any]:
    """The arguments of `asyncpg.connect`. Raises ValueError naming an option that cannot be met."""
    try:
        _, options = PGDialect_asyncpg().create_connect_args(url)  # type: ignore[no-untyped-call]
    except (exc.ArgumentError, ValueError):
        raise ValueError("the URL's options `host` and `port` do not name servers") from None
    if options.get("channel_binding") == "require":
        # asyncpg has no channel binding. Its purpose is to prove that nobody stands between us
        # and the server, and checking the server's certificate proves that too.
        del options["channel_binding"]
        options["ssl"] = "verify-full"
        options.setdefault("sslrootcert", "system")
    if options.get("sslrootcert") == "system":
        paths = ssl.get_default_verify_paths()
        options |= {"ssl": "verify-full", "sslrootcert": paths.cafile or paths.openssl_cafile}

    arguments: dict[str, Any] = {"timeout": CONNECT_TIMEOUT_S}
    startup, tls = {"application_name": "jare"}, {}
    for name, value in options.items():
        if isinstance(value, tuple):
            raise ValueError(f"the URL gives the option `{name}` more than once")
        if name in _ARGUMENTS:
            arguments[name] = value
        elif name in _TLS_OPTIONS:
            tls[name] = value
        elif name in _STARTUP_OPTIONS:
            startup[name] = value
        elif name == "connect_timeout":
            arguments["timeout"] = _seconds(value)
        elif name not in _ALREADY_MET:
            raise ValueError(f"Jare cannot honour the URL's option `{name}`")
        elif (values := _ALREADY_MET[name]) and value.lower() not in values:
            raise ValueError(f"the URL's option `{name}` can only be {' or '.join(values)}")
    return arguments | {"server_settings": startup, "dsn": f"postgresql://?{urlencode(tls)}"}


def _seconds(text: str) -> float | None:
    """A `connect_timeout`. To libpq, 0 means no limit."""
    try:
        seconds = float(text)
    except ValueError:
        raise ValueError("the URL's option `connect_timeout` must be a number of seconds") from None
    return seconds if 0 < seconds < math.inf else None
