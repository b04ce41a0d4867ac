"""Builds this feature's services, and adds them to a node."""

from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub
from jare_server.web.registry import Registry

from .outbox import Outbox

COLLECT_S = 1.0
FORGET_S = 30.0


class NotificationsFeature:
    def __init__(self, runtime: Runtime, registry: Registry, hub: Hub) -> None:
        self.outbox = Outbox(runtime, hub)
        registry.repeat(COLLECT_S, self.outbox.collect)
        registry.repeat(FORGET_S, self.outbox.forget_old)
