"""Routes for signing in, for one's own account and for blocks."""

from fastapi import Request, Response

from jare_server.errors import Refused
from jare_server.web.callers import (
    COOKIE,
    Address,
    Caller,
    Visitor,
    address_of,
    device_of,
    identify_unbanned,
    token_of,
)
from jare_server.web.hub import Identity
from jare_server.web.routing import Api, IdInPath

from .blocks import Blocks
from .bots import Bots
from .cookie import set_cookie
from .logins import Logins, Origin
from .messages import (
    CodeRequest,
    IssuedToken,
    Me,
    NewAccount,
    NewToken,
    PasswordChange,
    Players,
    PlayerView,
    Recovery,
    RecoveryCode,
    SignedIn,
    SignIn,
    Tokens,
)
from .sessions import Sessions


def routes(sessions: Sessions, logins: Logins, blocks: Blocks, bots: Bots) -> list[Api]:
    return [
        _signing_in(sessions, logins),
        _own_account(sessions, logins),
        _blocks(blocks),
        _bots(bots),
    ]


def _origin(request: Request) -> Origin:
    return Origin(address_of(request), device_of(request))


async def become_guest(sessions: Sessions, request: Request, response: Response) -> SignedIn:
    if token := token_of(request):
        # Refuses a banned player, who would otherwise be a guest again at their next tap.
        await sessions.identify(token)
    guest = await sessions.new_guest(*_origin(request))
    set_cookie(request, response, guest.token)
    return guest


def _signing_in(sessions: Sessions, logins: Logins) -> Api:
    api = Api("Signing in")

    def with_cookie(request: Request, response: Response, signed_in: SignedIn) -> SignedIn:
        set_cookie(request, response, signed_in.token)
        return signed_in

    async def replaced(request: Request) -> Identity | None:
        """Whom the caller is about to stop being. A token that no longer works is no obstacle."""
        try:
            return await identify_unbanned(request)
        except Refused as refused:
            if refused.problem.code in ("banned", "unauthorized"):
                return None
            raise

    @api.post("/api/guests")
    async def create_guest(request: Request, response: Response) -> SignedIn:
        """Become a new guest, with a name of our choosing."""
        return await become_guest(sessions, request, response)

    @api.post("/api/accounts")
    async def create_account(request: Request, response: Response, body: NewAccount) -> SignedIn:
        """Sign up. A signed-in guest becomes the account: the same id and games, a new token."""
        # A sign-up whose answer was lost has already replaced the guest's token.
        token = token_of(request)
        caller = await (
            sessions.identify(token) if token and body.retry else identify_unbanned(request)
        )
        signed_in = await logins.sign_up(body, caller, _origin(request))
        return with_cookie(request, response, signed_in)

    @api.post("/api/sessions")
    async def sign_in(request: Request, response: Response, body: SignIn) -> SignedIn:
        """Sign in on one more device. A signed-in guest's games pass to the account."""
        signed_in = await logins.sign_in(body, await replaced(request), _origin(request))
        return with_cookie(request, response, signed_in)

    @api.delete("/api/sessions/current")
    async def sign_out(request: Request, response: Response) -> None:
        """Revoke the token that this request comes with."""
        if token := token_of(request):
            await sessions.sign_out(token)
        set_cookie(request, response, None)

    @api.post("/api/recovery")
    async def recover_account(request: Request, response: Response, body: Recovery) -> SignedIn:
        """Set a new password with the recovery code. This revokes every token, and the code."""
        signed_in = await logins.recover(body, await replaced(request), _origin(request))
        return with_cookie(request, response, signed_in)

    @api.get("/api/me")
    async def get_me(request: Request, response: Response, player: Visitor) -> Me:
        """Who is signed in."""
        cookie = request.cookies.get(COOKIE)
        if player is None:
            shut_out = await sessions.identify(cookie, even_banned=True) if cookie else None
            return Me(None, banned=bool(shut_out), banned_as=_view(shut_out))
        if cookie and cookie == token_of(request):
            # A session lasts from its last use, so its cookie has to as well.
            set_cookie(request, response, cookie)
        return Me(_view(player))

    return api


def _view(player: Identity | None) -> PlayerView | None:
    return PlayerView(player.id, player.name, player.kind) if player else None


def _own_account(sessions: Sessions, logins: Logins) -> Api:
    api = Api("Your account")

    @api.post("/api/me/password")
    async def change_password(player: Caller, address: Address, body: PasswordChange) -> None:
        """Change your password, and sign your other devices out. API tokens go on working."""
        await logins.change_password(player, body, address)

    @api.post("/api/me/recovery")
    async def renew_recovery_code(
        player: Caller, address: Address, body: CodeRequest
    ) -> RecoveryCode:
        """Get a new recovery code, in place of the one that you have."""
        return RecoveryCode(await logins.new_recovery_code(player, body.password, address))

    @api.get("/api/me/tokens")
    async def list_tokens(player: Caller) -> Tokens:
        """Your devices and API tokens, newest first."""
        return Tokens(await sessions.list_tokens(player))

    @api.post("/api/me/tokens")
    async def create_token(player: Caller, body: NewToken) -> IssuedToken:
        """Make an API token, for a program to play as you."""
        return await sessions.new_api_token(player, body.label)

    @api.delete("/api/me/tokens/{id}")
    async def revoke_token(player: Caller, id: IdInPath) -> None:
        """Sign a device out or revoke an API token, and close its sockets."""
        await sessions.revoke_token(player.id, id)

    return api


def _blocks(blocks: Blocks) -> Api:
    api = Api("Conduct")

    @api.get("/api/me/blocks")
    async def list_blocks(player: Caller) -> Players:
        """The players whom you have blocked."""
        return Players(await blocks.blocked(player))

    @api.put("/api/me/blocks/{player_id}")
    async def block_player(player: Caller, player_id: IdInPath) -> None:
        """Never be paired with this player, and exchange no challenges or chat."""
        await blocks.block(player, player_id)

    @api.delete("/api/me/blocks/{player_id}")
    async def unblock_player(player: Caller, player_id: IdInPath) -> None:
        """Undo a block."""
        await blocks.unblock(player, player_id)

    return api


def _bots(bots: Bots) -> Api:
    api = Api("Players")

    @api.get("/api/bots")
    async def list_bots(address: Address) -> Players:
        """The bots that are online."""
        return Players(await bots.online(address))

    return api
