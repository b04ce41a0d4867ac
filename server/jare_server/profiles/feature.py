"""Builds this feature's services, and adds them to a node."""

from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub
from jare_server.web.registry import Registry

from . import queries
from .limits import ProfileLimits
from .profiles import Profiles
from .routes import routes


class ProfilesFeature:
    def __init__(
        self, runtime: Runtime, limits: ProfileLimits, registry: Registry, hub: Hub
    ) -> None:
        registry.apis.append(routes(Profiles(runtime, limits, hub)))
        registry.erasers.append(queries.erase)
        registry.adopters.append(queries.adopt)
