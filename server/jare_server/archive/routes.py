"""Routes for lists of games, replays and records."""

from datetime import date
from functools import partial
from typing import Annotated, Literal

from fastapi import Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import AwareDatetime

from jare_engine.records import MAX_FILE_BYTES
from jare_server.vocabulary import DAY_MS, VariantId, epoch_ms
from jare_server.web.callers import Address, Caller, Site
from jare_server.web.decoding import read_body
from jare_server.web.routing import Api, download_headers, file_body

from .archive import Archive, Filters
from .imports import Imports
from .messages import GameIds, GamePage, Imported, Names, Replay, Result

DEFAULT_PAGE = 20
MAX_PAGE = 100
PGN = "application/x-chess-pgn"


async def _filters(
    opponent: Annotated[str | None, Query(description="The other player's name.")] = None,
    variant: VariantId | None = None,
    result: Annotated[Result | None, Query(description="Win and loss are the player's.")] = None,
    rated: bool | None = None,
    since: Annotated[date | None, Query(description="The first day, in UTC.")] = None,
    until: Annotated[date | None, Query(description="The last day, in UTC.")] = None,
    since_time: Annotated[AwareDatetime | None, Query(description="The first moment.")] = None,
    before_time: Annotated[
        AwareDatetime | None, Query(description="The first moment left out.")
    ] = None,
    cursor: Annotated[str | None, Query(description="The `next` of the page before.")] = None,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = DEFAULT_PAGE,
) -> Filters:
    starts = [_day_start(since) if since else 0, epoch_ms(since_time) if since_time else 0]
    ends = [
        _day_start(until) + DAY_MS if until else None,
        epoch_ms(before_time) if before_time else None,
    ]
    since_ms = max(starts)
    before_ms = min((end for end in ends if end is not None), default=None)
    return Filters(opponent, variant, result, rated, since_ms, before_ms, cursor, limit)


def _day_start(day: date) -> int:
    return (day - date(1970, 1, 1)).days * DAY_MS


_Filtered = Annotated[Filters, Depends(_filters)]


def routes(archive: Archive, imports: Imports) -> list[Api]:
    return [_archive(archive), _records(archive, imports)]


def _archive(archive: Archive) -> Api:
    api = Api("Archive")

    @api.get("/api/games")
    async def search_games(
        filters: _Filtered,
        player: Annotated[str | None, Query(description="An account's or a guest's name.")] = None,
    ) -> GamePage:
        """Finished games, newest first, without aborted games and imports."""
        return await archive.public(player, filters)

    @api.get("/api/names")
    async def complete_name(start: Annotated[str, Query(min_length=1, max_length=64)]) -> Names:
        """Up to eight names that start so: of accounts, then of guests with an archived game."""
        return Names(await archive.names_starting(start))

    @api.get("/api/me/games")
    async def list_my_games(
        player: Caller, filters: _Filtered, status: Literal["open", "ended"] | None = None
    ) -> GamePage:
        """Your games, invitations and imports, newest first."""
        return await archive.own(player.id, status, filters)

    @api.get("/api/games/{game_id}/replay")
    async def get_replay(game_id: str) -> Replay:
        """A game with the position, the time taken and the clocks at each move."""
        return await archive.replay(game_id)

    @api.get("/api/games/{game_id}/board.png", responses={"200": file_body("image/png")})
    async def get_picture(
        game_id: str,
        address: Address,
        move: Annotated[int | None, Query(ge=0, description="The moves played so far.")] = None,
    ) -> Response:
        """A picture of the board, 1200 by 630 pixels. By default it shows the last position."""
        picture, final = await archive.picture(game_id, move, address)
        caching = "public, max-age=86400" if final else "no-cache"
        return Response(picture, media_type="image/png", headers={"Cache-Control": caching})

    return api


def _records(archive: Archive, imports: Imports) -> Api:
    api = Api("Records")

    @api.get("/api/games/{game_id}/pgn", responses={"200": file_body(PGN)})
    async def export_game(game_id: str, site: Site) -> Response:
        """A game's record."""
        record = await archive.pgn(game_id, site)
        return Response(record, headers=_download(f"jare-{game_id}"))

    @api.get("/api/players/{name}/pgn", responses={"200": file_body(PGN)})
    async def export_player(name: str, address: Address, site: Site) -> Response:
        """The records of all of a player's finished games, newest first, streamed."""
        player_id = await archive.player_named(name)
        records = await archive.export(player_id, address, site, imports=False)
        return StreamingResponse(records, headers=_download("jare-games"))

    @api.get("/api/me/pgn", responses={"200": file_body(PGN)})
    async def export_my_games(player: Caller, address: Address, site: Site) -> Response:
        """The records of all of your finished games and imports, newest first, streamed."""
        records = await archive.export(player.id, address, site, imports=True)
        return StreamingResponse(records, headers=_download("jare-games"))

    @api.post(
        "/api/imports", requestBody={"required": True, **file_body("application/octet-stream")}
    )
    async def import_games(
        request: Request,
        player: Caller,
        address: Address,
        variant: Annotated[VariantId | None, Query(description="For untagged games.")] = None,
    ) -> Imported:
        """Import a record file: the body is its bytes. A bad game does not stop the others."""
        imports.admit(player.id)
        data = await read_body(request, MAX_FILE_BYTES, partial(imports.charge, player.id, address))
        return await imports.add(player.id, address, data, variant)

    @api.post("/api/imports/delete")
    async def delete_imports(player: Caller, body: GameIds) -> GameIds:
        """Delete games that you imported. Other ids are passed over, and left out of the answer."""
        return GameIds(await imports.delete(player.id, body.games))

    return api


def _download(name: str) -> dict[str, str]:
    return download_headers(PGN, f"{name}.pgn")
