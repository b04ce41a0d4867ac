"""The routes for puzzles. Only a solver's own progress needs a player."""

from typing import Annotated

from fastapi import Query, Response

from jare_engine.ai.puzzles.puzzle import Theme
from jare_server.web.callers import Address, Caller, Visitor
from jare_server.web.routing import Api, IdInPath, file_body

from .collection import view_of
from .messages import MAX_PACK, PuzzlePack, PuzzleProgress, PuzzleResults, PuzzleVariant, PuzzleView
from .puzzles import Puzzles


def routes(puzzles: Puzzles) -> Api:
    api = Api("Puzzles")

    @api.get("/api/puzzles")
    async def get_puzzle_pack(
        player: Visitor,
        address: Address,
        variant: PuzzleVariant = "shax",
        theme: Theme | None = None,
        count: Annotated[int, Query(ge=1, le=MAX_PACK)] = 20,
    ) -> PuzzlePack:
        """Puzzles near your puzzle rating. Those that you have tried come only after the rest."""
        suited = await puzzles.pack(player.id if player else None, address, variant, theme)
        return PuzzlePack([view_of(puzzle) for puzzle in suited[:count]])

    @api.get("/api/puzzles/daily")
    async def get_daily_puzzle(variant: PuzzleVariant = "shax") -> PuzzleView:
        """Today's puzzle. It is the same for everyone, and changes at midnight UTC."""
        return view_of(await puzzles.daily(variant))

    @api.get("/api/puzzles/{puzzle_id}")
    async def get_puzzle(puzzle_id: IdInPath) -> PuzzleView:
        """One puzzle, with its solution."""
        return view_of(await puzzles.find(puzzle_id))

    @api.get("/api/puzzles/{puzzle_id}/board.png", responses={"200": file_body("image/png")})
    async def get_puzzle_picture(puzzle_id: IdInPath, address: Address) -> Response:
        """A picture of a puzzle's position, 1200 by 630 pixels."""
        picture = await puzzles.picture(puzzle_id, address)
        headers = {"Cache-Control": "public, max-age=86400"}
        return Response(picture, media_type="image/png", headers=headers)

    @api.get("/api/me/puzzles")
    async def get_puzzle_progress(player: Caller) -> PuzzleProgress:
        """Your puzzle rating, which nobody else can see."""
        return (await puzzles.progress(player.id)).view()

    @api.post("/api/me/puzzles")
    async def add_puzzle_results(body: PuzzleResults, player: Caller) -> PuzzleProgress:
        """Count your results. Only the first at each puzzle counts, so it is harmless to repeat."""
        return (await puzzles.record(player.id, body.results)).view()

    return api
