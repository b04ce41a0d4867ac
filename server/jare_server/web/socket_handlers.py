"""The table that says which function answers each kind of request on the socket."""

import operator
from collections.abc import Awaitable, Callable
from functools import cached_property, reduce
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from jare_server.errors import Problem, not_signed_in

from .hub import Client
from .messages import Request

_Request = TypeVar("_Request", bound=Request)


class Peer(Client, Protocol):
    """What a handler knows of the socket that a request came on."""

    @property
    def lag_ms(self) -> int:
        """The round trip to the other end, as the server measures it."""

    def repeat_when_quiet(self, message: Callable[[], bytes] | None) -> None:
        """Sends `message()` each time that nothing has been sent for a while. None stops that."""

    @property
    def unanswered(self) -> int:
        """How many of its requests have a task that has not finished."""

    def answer_later(self, request: Request, work: Awaitable[None]) -> None:
        """Awaits `work` in a task, as if the request's handler had returned it."""

    def refuse(self, problem: Problem, request: Request) -> None:
        """Sends an `error` that answers the request."""


class Handler(NamedTuple):
    answer: Callable[[Peer, Any], Awaitable[None] | None]
    in_turn: bool


class SocketHandlers:
    """Features fill this table when the node is built.

    `on_close` is called for every socket that closes. `after_last_turn` is awaited once a closed
    socket's `in_turn` requests are done, if it made any.
    """

    def __init__(self) -> None:
        self.by_type: dict[type[Request], Handler] = {}
        self.on_close: list[Callable[[Peer], None]] = []
        self.after_last_turn: list[Callable[[Peer], Awaitable[None]]] = []

    def add(
        self,
        kind: type[_Request],
        answer: Callable[[Peer, _Request], Awaitable[None] | None],
        *,
        in_turn: bool = False,
    ) -> None:
        """`answer` is called as each request arrives, and may raise `Refused`.

        What it returns is awaited in a task, and tasks start in the order of their requests.
        With `in_turn`, the task also waits until the socket's earlier such requests are done.
        """
        self.by_type[kind] = Handler(answer, in_turn)

    @cached_property
    def decoder(self) -> "msgspec.json.Decoder[Request]":
        """Reads any request that has a handler."""
        return msgspec.json.Decoder(reduce(operator.or_, self.by_type))


def player_id_of(client: Client) -> str:
    """Raises `Refused` for a socket that is not signed in."""
    if client.player is None:
        raise not_signed_in()
    return client.player.id
