"""The endpoint at /ws."""

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from jare_server.protocol.errors import Refused
from jare_server.protocol.play import Paused
from jare_server.services.heartbeat import Heartbeat
from jare_server.services.hub import Hub, encode

from .callers import address_of, identify
from .connection import Connection, Services
from .refusals import refusal_response
from .wire import EXTENSION, Wire


class SocketEndpoint:
    def __init__(self, hub: Hub, heartbeat: Heartbeat, services: Services) -> None:
        self._hub = hub
        self._heartbeat = heartbeat
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wire: Wire = scope["extensions"].pop(EXTENSION)
        await receive()
        try:
            if self._heartbeat.cut_off:
                raise Refused("unavailable", "This node cannot reach its database.")
            player = await identify(HTTPConnection(scope))
            connection = Connection(wire, player, address_of(HTTPConnection(scope)), self._services)
            self._hub.add(connection)
        except Refused as refused:
            self._services.metrics.refusals.labels(refused.problem.code).inc()
            await refusal_response(refused.problem)(scope, receive, send)
            return
        try:
            # Accepting does not yield, so nothing is sent to the socket before its handshake.
            wire.on_message = connection.receive
            await send({"type": "websocket.accept"})
            if self._heartbeat.paused:
                connection.send(encode(Paused(True)))
            # Messages go straight to `on_message`, so all that can come this way is the end.
            await receive()
        finally:
            wire.on_message = None
            self._hub.remove(connection)
            connection.closed()
