"""Builds this feature's services, and adds them to a node."""

from functools import partial

from jare_server.games.feature import GamesFeature
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .archive import Archive
from .imports import Imports
from .limits import ArchiveLimits
from .previews import CardFinder, page_head
from .queries.imports import adopt_imports, disown_imports
from .routes import routes


class ArchiveFeature:
    def __init__(
        self, runtime: Runtime, limits: ArchiveLimits, registry: Registry, games: GamesFeature
    ) -> None:
        self.archive = Archive(runtime, limits)
        self.cards: list[CardFinder] = []
        self.page_head = partial(page_head, self.archive, self.cards)
        registry.apis.extend(routes(self.archive, Imports(runtime, limits, games.packer)))
        registry.erasers.append(disown_imports)
        registry.adopters.append(adopt_imports)
