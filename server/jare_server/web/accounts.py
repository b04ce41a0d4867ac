"""Routes for guests, accounts, profiles and conduct."""

from fastapi import Request, Response

from jare_server.protocol.accounts import Me, SignedIn
from jare_server.protocol.shapes import PlayerView
from jare_server.services.accounts import Accounts

from .callers import Address, Visitor, set_cookie
from .routing import Api


def routes(accounts: Accounts) -> list[Api]:
    api = Api("Accounts")

    @api.post("/api/guests")
    async def create_guest(request: Request, response: Response, address: Address) -> SignedIn:
        """Become a new guest, with a name of our choosing."""
        signed_in = await accounts.sessions.new_guest(address)
        set_cookie(request, response, signed_in.token)
        return signed_in

    @api.get("/api/me")
    async def get_me(player: Visitor) -> Me:
        """Who is signed in."""
        return Me(player and PlayerView(player.id, player.name, player.kind))

    return [api]
