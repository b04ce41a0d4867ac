"""Builds this feature's services, and adds them to a node."""

from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.archive.feature import ArchiveFeature
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity
from jare_server.web.registry import Registry

from . import queries
from .limits import PuzzleLimits
from .previews import puzzle_card
from .puzzles import Puzzles
from .routes import routes


class PuzzlesFeature:
    def __init__(
        self, runtime: Runtime, limits: PuzzleLimits, registry: Registry, archive: ArchiveFeature
    ) -> None:
        puzzles = Puzzles(runtime, limits)
        registry.apis.append(routes(puzzles))
        registry.exporters.append(_export)
        registry.erasers.append(queries.erase)
        registry.adopters.append(puzzles.adopt)
        archive.cards.append(partial(puzzle_card, puzzles))


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    return {
        "puzzle_progress": (await queries.progress_of(connection, player.id)).view(),
        "puzzle_results": await queries.results_of(connection, player.id),
    }
