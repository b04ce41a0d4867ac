"""The sockets on this node that follow one thing, such as a game or the lobby."""

from .hub import Client, encode
from .messages import Message


class Audience:
    """Those in `_first`, which a subclass may fill, are sent each message before the rest."""

    __slots__ = ("_first", "clients")

    def __init__(self) -> None:
        self.clients: set[Client] = set()
        self._first: list[Client] = []

    def send(self, message: Message) -> None:
        """Encodes the message once for everyone."""
        self.send_encoded(encode(message))

    def send_encoded(self, data: bytes) -> None:
        first = self._first
        for client in first:
            client.send(data)
        if len(self.clients) > len(first):
            for client in self.clients.difference(first):
                client.send(data)
