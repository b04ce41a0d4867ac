"""The checks that every request and socket passes first, and the headers on every answer."""

import re
from contextlib import AsyncExitStack

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from jare_server.errors import Refused
from jare_server.runtime.limiter import Limiter
from jare_server.runtime.turns import Asker, current_asker

from .admission import Admission
from .callers import address_of, token_of
from .limits import WebLimits
from .refusals import refusal_response

MAX_TARGET_BYTES = 4_096

_HOST = re.compile(r"[A-Za-z0-9_.:\[\]-]{1,260}")
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
# Older Safari does not count a socket to the same host as 'self', so the host is named too.
_POLICY = (
    "default-src 'self'; connect-src 'self' {socket}; img-src 'self' data:; object-src 'none';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Guard:
    def __init__(self, app: ASGIApp, limiter: Limiter, limits: WebLimits) -> None:
        self._limits = limits
        self._app = app
        self._limiter = limiter
        self._admission = Admission(limits)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            send = _with_headers(scope, send)
        async with AsyncExitStack() as request:
            try:
                self._check(HTTPConnection(scope))
                if scope["type"] == "http" and self._limiter.enabled:
                    await request.enter_async_context(self._admission.admitted(scope["path"]))
            except Refused as refused:
                await refusal_response(refused.problem)(scope, receive, send)
            else:
                # Monitors ask with HEAD. uvicorn, which has its own scope, leaves the body out.
                head = scope.get("method") == "HEAD"
                await self._app({**scope, "method": "GET"} if head else scope, receive, send)

    def _check(self, connection: HTTPConnection) -> None:
        scope = connection.scope
        if len(scope["raw_path"]) + len(scope["query_string"]) > MAX_TARGET_BYTES:
            raise Refused("too_large", f"The limit for an address is {MAX_TARGET_BYTES} bytes.")
        if "\0" in scope["path"] or b"%00" in scope["query_string"]:
            raise Refused("bad_request", "An address may not contain a NUL character.")
        host = connection.headers.get("host", "")
        if host and not _HOST.fullmatch(host):
            raise Refused("bad_request", "The Host header is not a host's name.")
        # Browsers always send an Origin with these. Programs send none, and risk no cookie.
        if scope.get("method") not in ("GET", "HEAD"):
            origin = connection.headers.get("origin")
            if origin is not None and _bare(origin.partition("://")[2]) != _bare(host):
                raise Refused("bad_origin", "Pages of another site may not act on this one.")
        address = address_of(connection)
        self._limiter.spend(self._limits.requests, address)
        # The token is not checked yet. A made-up one gains only a share of its address's turns.
        current_asker.set(Asker(address, str(hash(token_of(connection)))))


def _bare(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")


def _with_headers(scope: Scope, send: Send) -> Send:
    host, secure = HTTPConnection(scope).headers.get("host", ""), scope["scheme"] == "https"
    named = _HOST.fullmatch(host) and "[" not in host
    socket = f"{'wss' if secure else 'ws'}://{host}" if named else ""
    headers = [*_HEADERS, (b"content-security-policy", _POLICY.format(socket=socket).encode())]
    if secure:
        headers.append((b"strict-transport-security", b"max-age=31536000"))

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *headers]
            if all(name != b"cache-control" for name, _ in message["headers"]):
                message["headers"].append((b"cache-control", b"no-store"))
        await send(message)

    return send_with_headers
