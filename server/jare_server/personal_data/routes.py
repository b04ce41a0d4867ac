"""Routes for exporting and deleting one's account."""

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from jare_server.accounts.cookie import set_cookie
from jare_server.accounts.logins import Logins
from jare_server.web.callers import CallerEvenIfBanned, address_of
from jare_server.web.routing import SCHEMA_REF, Api

from .messages import Confirmation, Export
from .personal_data import PersonalData


def routes(personal_data: PersonalData, logins: Logins) -> Api:
    api = Api("Your account")

    api.structs.add(Export)
    export = {"application/json": {"schema": {"$ref": SCHEMA_REF.format(name="Export")}}}

    @api.get("/api/me/export", responses={"200": {"content": export}})
    async def export_account(player: CallerEvenIfBanned) -> Response:
        """Download all your data, with every game."""
        return StreamingResponse(
            await personal_data.export(player),
            media_type="application/json",
            headers={"Content-Disposition": 'attachment; filename="jare-export.json"'},
        )

    @api.post("/api/me/delete")
    async def delete_account(
        request: Request, response: Response, player: CallerEvenIfBanned, body: Confirmation
    ) -> None:
        """Delete your account. Its unfinished games end, and its games stay, with no name."""
        if player.kind != "guest":
            await logins.verify(player.name, body.password, address_of(request))
        await personal_data.delete(player)
        set_cookie(request, response, None)

    return api
