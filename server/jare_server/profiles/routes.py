"""Routes for profiles."""

from jare_server.web.routing import Api, NameInPath

from .messages import Profile, Results
from .profiles import Profiles


def routes(profiles: Profiles) -> Api:
    api = Api("Players")

    @api.get("/api/players/{name}")
    async def get_profile(name: NameInPath) -> Profile:
        """An account's ratings and results. The name may be in any case."""
        return await profiles.profile(name)

    @api.get("/api/players/{name}/versus/{other}")
    async def get_head_to_head(name: NameInPath, other: NameInPath) -> Results:
        """The results of `name` against `other`."""
        return await profiles.versus(name, other)

    return api
