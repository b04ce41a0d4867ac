"""Builds this feature's services, and adds them to a node."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.feature import AccountsFeature
from jare_server.archive.feature import ArchiveFeature
from jare_server.games.feature import GamesFeature
from jare_server.inbox.inbox import Inbox
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub, Identity
from jare_server.web.registry import Registry

from .arenas import Arenas
from .director import Director
from .downloads import Downloads
from .entries import Entries
from .feed import TournamentFeed
from .game_opener import GameOpener
from .leagues import Leagues
from .limits import TournamentLimits
from .messages import WatchTournament
from .organising import Organising
from .queries import entrants, tournaments
from .routes import routes
from .views import Views, summaries


class TournamentsFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: TournamentLimits,
        registry: Registry,
        hub: Hub,
        accounts: AccountsFeature,
        outbox: Outbox,
        inbox: Inbox,
        games: GamesFeature,
        archive: ArchiveFeature,
    ) -> None:
        opener = GameOpener(games.starter, outbox)
        leagues = Leagues(runtime.database, limits, opener, games.rooms)
        director = Director(runtime, limits, hub, inbox, Arenas(limits, opener), leagues)
        organising = Organising(runtime, limits, inbox, director)
        entries = Entries(runtime, limits, inbox, director)
        downloads = Downloads(runtime, limits)
        feed = TournamentFeed(runtime, limits)
        games.on_commit.append(director.hear)
        accounts.revocations.on_ban.append(director.hurry_those_of)
        archive.cards.append(downloads.card)

        registry.apis.append(routes(Views(runtime), organising, entries, downloads))
        registry.sockets.add(WatchTournament, feed.watch)
        registry.sockets.on_close.append(feed.leave)
        registry.background.extend([director.run, feed.run])
        registry.exporters.append(_export)
        registry.erasers.extend([tournaments.unlist_open_by, entrants.erase])
        registry.adopters.append(entrants.adopt)


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    own = await tournaments.of_player(connection, player.id)
    return {"tournaments": await summaries(connection, own)}
