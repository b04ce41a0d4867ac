"""The sockets on this node that follow one thing, such as a game or the lobby."""

from collections.abc import Collection

from .hub import Client, encode
from .messages import Message


class Audience:
    __slots__ = ("clients",)

    def __init__(self) -> None:
        self.clients: set[Client] = set()

    def send(self, message: Message, first: Collection[Client] = ()) -> None:
        """Encodes the message once for everyone. Those in `first` are sent it before the rest."""
        data = encode(message)
        for client in first:
            client.send(data)
        if len(self.clients) > len(first):
            for client in self.clients.difference(first):
                client.send(data)
