"""Routes for tournaments."""

from typing import Annotated

from fastapi import Depends, Query, Response
from fastapi.responses import StreamingResponse

from jare_server.archive.routes import PGN
from jare_server.web.callers import Address, Caller, Site, Visitor
from jare_server.web.routing import Api, IdInPath, download_headers, file_body

from .downloads import Downloads
from .entries import Entries
from .messages import NewTournament, Tournament, Tournaments
from .organising import Organising
from .terms import MOST_PLAYERS
from .views import Views

PAGE = 100


async def _ranks(
    offset: Annotated[int, Query(ge=0, le=MOST_PLAYERS["arena"], description="Ranks to skip.")] = 0,
    limit: Annotated[int, Query(ge=1, le=PAGE, description="Ranks to give.")] = PAGE,
) -> range:
    return range(offset + 1, offset + limit + 1)


_Ranks = Annotated[range, Depends(_ranks)]


def routes(views: Views, organising: Organising, entries: Entries, downloads: Downloads) -> Api:
    api = Api("Tournaments")

    @api.get("/api/tournaments")
    async def list_tournaments(viewer: Visitor) -> Tournaments:
        """Those that are listed or your own: the unfinished by their start, then the latest."""
        return await views.listed(viewer.id if viewer else None)

    @api.get("/api/tournaments/featured")
    async def get_featured_tournament(viewer: Visitor) -> Tournaments:
        """The one that is soonest to join, if any starts within a week."""
        return await views.featured(viewer.id if viewer else None)

    @api.post("/api/tournaments")
    async def create_tournament(player: Caller, body: NewTournament) -> Tournament:
        """Organise an arena or a league. This does not join it."""
        return await views.one(await organising.create(player.id, body), player.id, range(0))

    @api.get("/api/tournaments/{id}")
    async def get_tournament(id: IdInPath, viewer: Visitor, ranks: _Ranks) -> Tournament:
        """A tournament, with a page of an arena's standings or all of a league's."""
        return await views.one(id, viewer.id if viewer else None, ranks)

    @api.put("/api/tournaments/{id}")
    async def edit_tournament(
        id: IdInPath, player: Caller, ranks: _Ranks, body: NewTournament
    ) -> Tournament:
        """Replace the terms of your tournament, before its start."""
        await organising.edit(player.id, id, body)
        return await views.one(id, player.id, ranks)

    @api.delete("/api/tournaments/{id}")
    async def cancel_tournament(id: IdInPath, player: Caller) -> None:
        """Cancel your tournament, before its start. A weekly one does not come round again."""
        await organising.cancel(player.id, id)

    @api.post("/api/tournaments/{id}/join")
    async def join_tournament(id: IdInPath, player: Caller, ranks: _Ranks) -> Tournament:
        """Join, or come back from a pause. Harmless to repeat."""
        await entries.join(player.id, id)
        return await views.one(id, player.id, ranks)

    @api.post("/api/tournaments/{id}/withdraw")
    async def withdraw_from_tournament(id: IdInPath, player: Caller, ranks: _Ranks) -> Tournament:
        """Pause in a running arena, or leave any other tournament. Harmless to repeat."""
        await entries.withdraw(player.id, id)
        return await views.one(id, player.id, ranks)

    @api.delete("/api/tournaments/{id}/players/{player_id}")
    async def remove_from_tournament(id: IdInPath, player_id: IdInPath, player: Caller) -> None:
        """Remove a player from your tournament, for good."""
        await organising.remove(player.id, id, player_id)

    @api.get("/api/tournaments/{id}/pgn", responses={"200": file_body(PGN)})
    async def export_tournament_games(id: IdInPath, address: Address, site: Site) -> Response:
        """The records of the games that were played out in time, streamed."""
        records = await downloads.pgn(id, address, site)
        return StreamingResponse(records, headers=_download(PGN, f"{id}.pgn"))

    @api.get("/api/tournaments/{id}/csv", responses={"200": file_body("text/csv")})
    async def export_tournament_standings(id: IdInPath, address: Address) -> Response:
        """The whole standings, for a spreadsheet."""
        text = await downloads.csv(id, address)
        return Response(text, headers=_download("text/csv", f"{id}.csv"))

    @api.get("/api/tournaments/{id}/ics", responses={"200": file_body("text/calendar")})
    async def export_tournament_dates(id: IdInPath, address: Address, site: Site) -> Response:
        """A calendar file."""
        data = await downloads.calendar(id, address, site)
        return Response(data, headers=_download("text/calendar", f"{id}.ics"))

    return api


def _download(media_type: str, name: str) -> dict[str, str]:
    return download_headers(media_type, f"jare-tournament-{name}")
