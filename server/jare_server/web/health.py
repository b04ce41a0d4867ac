"""Routes for load balancers and monitoring."""

from collections.abc import Callable

from fastapi import Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from jare_server.errors import Refused
from jare_server.runtime.heartbeat import Heartbeat
from jare_server.runtime.metrics import Metrics

from .routing import Api, json_response


def routes(heartbeat: Heartbeat, metrics: Metrics, draining: Callable[[], bool]) -> Api:
    api = Api("Operating")

    @api.get("/healthz")
    async def alive() -> Response:
        """200 while the node runs."""
        return json_response({"status": "alive"})

    @api.get("/readyz")
    async def ready() -> Response:
        """200 while the node can take games. It needs neither Redis nor the computer for that."""
        if draining():
            raise Refused("unavailable", "This node is shutting down.")
        if not heartbeat.fresh:
            raise Refused("unavailable", "This node cannot write to its database.")
        return json_response({"status": "ready"})

    @api.get("/metrics")
    async def prometheus_metrics(request: Request) -> Response:
        """This node's metrics. A request that came through a proxy does not find them."""
        if "x-forwarded-for" in request.headers or "forwarded" in request.headers:
            raise Refused("not_found", "There is nothing at this address.")
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return api
