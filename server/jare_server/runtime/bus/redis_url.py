"""Reads a Redis URL, and refuses one that could only fail later."""

from typing import Any
from urllib.parse import urlsplit

from redis import RedisError
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import parse_url

_FORM = "a Redis URL looks like redis://:password@host:6379/0"
_ESCAPE = "in a password, write @ as %40, / as %2F, ? as %3F and # as %23"


def connection_pool(url: str, **required: Any) -> ConnectionPool:
    """A pool that has not connected yet. `required` are options that the URL may not change.

    Raises ValueError, with a message that holds nothing of a password.
    """
    try:
        parts = urlsplit(url)
    except ValueError:
        raise ValueError(f"{_FORM}; {_ESCAPE}") from None
    # The host would be read from the middle of the password, and then be named in errors.
    in_option_name = any("@" in pair.partition("=")[0] for pair in parts.query.split("&"))
    after_host = parts.path + parts.fragment if parts.path else parts.query + parts.fragment
    if parts.scheme != "unix" and ("@" in after_host or in_option_name):
        raise ValueError(f"the URL has an @ after its host: {_ESCAPE}")
    try:
        options: dict[str, Any] = dict(parse_url(url))
    except ValueError as error:
        # Only redis-py's own message is safe. That of urllib quotes what it took for a port.
        raise ValueError(str(error) if "in connection URL" in str(error) else _FORM) from None

    # Connections are made only when needed, so one is made here for each option, to try it.
    base = {name: options[name] for name in ("connection_class", "path") if name in options}
    for name, value in options.items():
        try:
            ConnectionPool(**base | {name: value}).make_connection()  # type: ignore[no-untyped-call]
        except (TypeError, ValueError, AttributeError, RedisError):
            if name.startswith("ssl_") and parts.scheme != "rediss":
                raise ValueError(f"the option `{name}` needs a rediss:// URL") from None
            raise ValueError(f"Jare cannot honour the URL's option `{name}`") from None
    return ConnectionPool(**options | required)
