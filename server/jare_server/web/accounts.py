"""Routes for guests, accounts, profiles and conduct."""

from typing import Annotated

from fastapi import Path, Request, Response
from fastapi.responses import StreamingResponse

from jare_server.protocol.accounts import (
    Confirmation,
    Credentials,
    Export,
    IssuedToken,
    Me,
    NewAccount,
    NewReport,
    NewToken,
    PasswordChange,
    Players,
    Profile,
    RatingHistory,
    Recovery,
    Results,
    SignedIn,
    Tokens,
)
from jare_server.protocol.errors import Refused
from jare_server.protocol.shapes import PlayerView, VariantId
from jare_server.services.accounts import Accounts
from jare_server.services.accounts.conduct import Conduct
from jare_server.services.accounts.logins import Origin
from jare_server.services.accounts.profiles import Profiles

from .callers import (
    COOKIE,
    Address,
    Caller,
    Visitor,
    address_of,
    device_of,
    identify_unbanned,
    set_cookie,
    token_of,
)
from .routing import SCHEMA_REF, Api

_Id = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
_Name = Annotated[str, Path(max_length=64)]


def routes(accounts: Accounts) -> list[Api]:
    return [
        _signing_in(accounts),
        _own_account(accounts),
        _profiles(accounts.profiles),
        _conduct(accounts.conduct),
    ]


def _origin(request: Request) -> Origin:
    return Origin(address_of(request), device_of(request))


def _signing_in(accounts: Accounts) -> Api:
    api, sessions, logins = Api("Signing in"), accounts.sessions, accounts.logins

    def with_cookie(request: Request, response: Response, signed_in: SignedIn) -> SignedIn:
        set_cookie(request, response, signed_in.token)
        return signed_in

    @api.post("/api/guests")
    async def create_guest(request: Request, response: Response) -> SignedIn:
        """Become a new guest, with a name of our choosing."""
        if token := token_of(request):
            # Refuses a banned player, who would otherwise be a guest again at their next tap.
            await sessions.identify(token)
        return with_cookie(request, response, await sessions.new_guest(*_origin(request)))

    @api.post("/api/accounts")
    async def create_account(request: Request, response: Response, body: NewAccount) -> SignedIn:
        """Sign up. A signed-in guest becomes the account: the same id and games, a new token."""
        caller = await identify_unbanned(request)
        signed_in = await logins.sign_up(body, caller, _origin(request))
        return with_cookie(request, response, signed_in)

    @api.post("/api/sessions")
    async def sign_in(request: Request, response: Response, body: Credentials) -> SignedIn:
        """Sign in on one more device."""
        return with_cookie(request, response, await logins.sign_in(body, _origin(request)))

    @api.delete("/api/sessions/current")
    async def sign_out(request: Request, response: Response) -> None:
        """Revoke the token that this request comes with."""
        if token := token_of(request):
            await sessions.sign_out(token)
        set_cookie(request, response, None)

    @api.post("/api/recovery")
    async def recover_account(request: Request, response: Response, body: Recovery) -> SignedIn:
        """Set a new password with the recovery code. This revokes every token, and the code."""
        return with_cookie(request, response, await logins.recover(body, _origin(request)))

    @api.get("/api/me")
    async def get_me(request: Request, response: Response, player: Visitor) -> Me:
        """Who is signed in."""
        cookie = request.cookies.get(COOKIE)
        if player is None:
            return Me(None, banned=await _is_banned(request))
        if cookie and cookie == token_of(request):
            # A session lasts from its last use, so its cookie has to as well.
            set_cookie(request, response, cookie)
        return Me(PlayerView(player.id, player.name, player.kind))

    return api


async def _is_banned(request: Request) -> bool:
    try:
        await identify_unbanned(request)
    except Refused as refused:
        return refused.problem.code == "banned"
    return False


def _own_account(accounts: Accounts) -> Api:
    api, sessions, logins = Api("Your account"), accounts.sessions, accounts.logins

    @api.post("/api/me/password")
    async def change_password(player: Caller, address: Address, body: PasswordChange) -> None:
        """Change your password, and sign your other devices out. API tokens go on working."""
        await logins.change_password(player, body, address)

    api.structs.add(Export)
    export = {"application/json": {"schema": {"$ref": SCHEMA_REF.format(name="Export")}}}

    @api.get("/api/me/export", responses={"200": {"content": export}})
    async def export_account(player: Caller) -> Response:
        """Download all your data, with every game."""
        return StreamingResponse(
            await accounts.personal_data.export(player),
            media_type="application/json",
            headers={"Content-Disposition": 'attachment; filename="jare-export.json"'},
        )

    @api.post("/api/me/delete")
    async def delete_account(
        request: Request, response: Response, player: Caller, body: Confirmation
    ) -> None:
        """Delete your account. Its unfinished games end, and its games stay, with no name."""
        if player.kind != "guest":
            await logins.verify(player.name, body.password, address_of(request))
        await accounts.personal_data.delete(player)
        set_cookie(request, response, None)

    @api.get("/api/me/tokens")
    async def list_tokens(player: Caller) -> Tokens:
        """Your devices and API tokens, newest first."""
        return Tokens(await sessions.list_tokens(player))

    @api.post("/api/me/tokens")
    async def create_token(player: Caller, body: NewToken) -> IssuedToken:
        """Make an API token, for a program to play as you."""
        return await sessions.new_api_token(player, body.label)

    @api.delete("/api/me/tokens/{id}")
    async def revoke_token(player: Caller, id: _Id) -> None:
        """Sign a device out or revoke an API token, and close its sockets."""
        await sessions.revoke_token(player.id, id)

    return api


def _profiles(profiles: Profiles) -> Api:
    api = Api("Players")

    @api.get("/api/players/{name}")
    async def get_profile(name: _Name) -> Profile:
        """An account's ratings and results. The name may be in any case."""
        return await profiles.profile(name)

    @api.get("/api/players/{name}/ratings/{variant}")
    async def get_rating_history(name: _Name, variant: VariantId) -> RatingHistory:
        """The rating after each of the latest 500 rated games."""
        return RatingHistory(await profiles.history(name, variant))

    @api.get("/api/players/{name}/versus/{other}")
    async def get_head_to_head(name: _Name, other: _Name) -> Results:
        """The results of `name` against `other`."""
        return await profiles.versus(name, other)

    @api.get("/api/leaderboards/{variant}")
    async def get_leaderboard(variant: VariantId) -> Players:
        """The 100 highest ratings that are not provisional. Bots are left out."""
        return Players(await profiles.leaderboard(variant))

    @api.get("/api/bots")
    async def list_bots() -> Players:
        """The bots that are online."""
        return Players(await profiles.bots_online())

    return api


def _conduct(conduct: Conduct) -> Api:
    api = Api("Conduct")

    @api.get("/api/me/blocks")
    async def list_blocks(player: Caller) -> Players:
        """The players whom you have blocked."""
        return Players(await conduct.blocked(player))

    @api.put("/api/me/blocks/{player_id}")
    async def block_player(player: Caller, player_id: _Id) -> None:
        """Never be paired with this player, and exchange no challenges or chat."""
        await conduct.block(player, player_id)

    @api.delete("/api/me/blocks/{player_id}")
    async def unblock_player(player: Caller, player_id: _Id) -> None:
        """Undo a block."""
        await conduct.unblock(player, player_id)

    @api.post("/api/reports")
    async def report_player(player: Caller, address: Address, body: NewReport) -> None:
        """Report a player to the site's operator, who can then read the chat of `game`."""
        await conduct.report(player, address, body)

    return api
