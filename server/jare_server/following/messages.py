"""Following, on the wire."""

from msgspec import Struct

from jare_server.vocabulary import PlayerKind


class Followed(Struct):
    """A player whom this one follows. `online` is true while they have a socket open."""

    id: str
    name: str
    kind: PlayerKind
    online: bool


class FollowedPlayers(Struct):
    players: list[Followed]
