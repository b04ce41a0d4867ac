"""Routes for subscribing a device to pushes."""

from fastapi import Request

from jare_server.web.callers import Caller
from jare_server.web.routing import Api

from .messages import NewSubscription, PushKey
from .subscriptions import Subscriptions

_LONGEST_HOST = 253


def routes(subscriptions: Subscriptions) -> Api:
    api = Api("Notifications")

    @api.get("/api/push/key")
    async def get_push_key() -> PushKey:
        """The key that a browser subscribes with."""
        return await subscriptions.key()

    @api.put("/api/me/push")
    async def subscribe(request: Request, player: Caller, body: NewSubscription) -> None:
        """Have your notifications pushed to a device, until this session ends."""
        await subscriptions.put(player, (request.url.hostname or "")[:_LONGEST_HOST], body)

    @api.delete("/api/me/push")
    async def unsubscribe(player: Caller) -> None:
        """Stop pushes to this session's device. Harmless to repeat."""
        await subscriptions.remove(player)

    return api
