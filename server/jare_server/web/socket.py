"""The endpoint at /ws."""

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from jare_server.errors import Refused
from jare_server.runtime.services import Runtime

from .callers import address_of, identify
from .connection import Connection
from .hub import RESTARTING, Hub, encode
from .limits import WebLimits
from .messages import Paused
from .refusals import refusal_response
from .socket_handlers import SocketHandlers
from .wire import EXTENSION, Wire


class SocketEndpoint:
    """Lets a socket in, and keeps every socket told of whether the database is in reach."""

    def __init__(
        self, runtime: Runtime, limits: WebLimits, hub: Hub, handlers: SocketHandlers
    ) -> None:
        self._runtime = runtime
        self._heartbeat = runtime.heartbeat
        self._limits = limits
        self._hub = hub
        self._handlers = handlers
        runtime.heartbeat.on_paused.append(lambda paused: hub.broadcast(Paused(paused)))
        runtime.heartbeat.on_cut_off.append(lambda: hub.close_all(RESTARTING))
        runtime.metrics.sockets.set_function(lambda: len(hub.clients))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wire: Wire = scope["extensions"].pop(EXTENSION)
        await receive()
        try:
            if self._heartbeat.cut_off:
                raise Refused("unavailable", "This node cannot reach its database.")
            player = await identify(HTTPConnection(scope))
            address = address_of(HTTPConnection(scope))
            connection = Connection(
                wire, player, address, self._runtime, self._limits, self._handlers
            )
            self._hub.add(connection)
        except Refused as refused:
            self._runtime.metrics.refusals.labels(refused.problem.code).inc()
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
