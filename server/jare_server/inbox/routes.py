"""Routes for reading the inbox."""

from jare_server.web.callers import Caller
from jare_server.web.routing import Api

from .inbox import Inbox
from .messages import InboxItems, ReadItems


def routes(inbox: Inbox) -> Api:
    api = Api("Notifications")

    @api.get("/api/me/notifications")
    async def list_notifications(player: Caller) -> InboxItems:
        """Your latest notifications, read and unread."""
        return await inbox.listed(player.id)

    @api.post("/api/me/notifications/read")
    async def read_notifications(player: Caller, body: ReadItems) -> None:
        """Mark notifications as read. Ids that are not in your inbox are ignored."""
        await inbox.mark_read(player.id, body.ids)

    return api
