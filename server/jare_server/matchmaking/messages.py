"""Seeks, challenges and the lobby, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from jare_server.accounts.messages import PlayerView
from jare_server.games.messages import DaysPerMove, GameSummary, TimeControl
from jare_server.vocabulary import SideChoice, VariantId
from jare_server.web.messages import Id, Message, Request

ChallengeStatus = Literal["open", "accepted", "declined", "withdrawn"]
Challengers = Literal["anyone", "accounts", "nobody"]


class RatingRange(Struct, frozen=True):
    min: Annotated[int, Meta(ge=0, le=5000)]
    max: Annotated[int, Meta(ge=0, le=5000)]


class SoughtVariant(Struct):
    """A seeker's rating in one variant, and the range that they ask for in it."""

    rating: int | None
    provisional: bool
    rating_range: RatingRange | None


class SeekView(Struct, omit_defaults=True):
    """`player` and `rating_range` hold for each variant that `by_variant` does not name."""

    id: str
    player: PlayerView
    variants: list[VariantId]
    time_control: TimeControl | None
    rated: bool
    side: SideChoice
    rating_range: RatingRange | None
    by_variant: dict[VariantId, SoughtVariant] = field(default_factory=dict)


class NewSlowSeek(Struct):
    """`variants` has the favourite first."""

    variants: Annotated[list[VariantId], Meta(min_length=1, max_length=6)]
    days_per_move: DaysPerMove
    rated: bool = False
    side: SideChoice = "random"


class PostedSeek(Struct):
    """`game` is the id of the game that began at once, and null while the seek waits."""

    id: str
    game: str | None


class SlowSeek(Struct):
    """A seek for a slow game. `player` has their rating in the first variant, if they have one."""

    id: str
    player: PlayerView
    variants: list[VariantId]
    days_per_move: int
    rated: bool
    side: SideChoice
    expires_at: datetime


class SlowSeeks(Struct):
    seeks: list[SlowSeek]


class SeekAcceptance(Struct):
    """Without `variant`, the seek's first is played."""

    variant: VariantId | None = None


class Pool(Struct):
    """How many are waiting at one of the standard clocks."""

    variant: VariantId
    time_control: TimeControl
    rated: bool
    waiting: int


class NewChallenge(Struct):
    """`to` is an account's name. `days_per_move`, in place of `time_control`, makes a slow game."""

    to: Annotated[str, Meta(max_length=64)]
    variant: VariantId
    time_control: TimeControl | None = None
    rated: bool = False
    side: SideChoice = "random"
    days_per_move: DaysPerMove | None = None


class Challenge(Struct):
    """`side` is the challenger's. `game` is set once it is accepted.

    `position` is set in an offer to play on from the last board of the game `rematch_of`.
    """

    id: str
    status: ChallengeStatus
    challenger: PlayerView
    opponent: PlayerView
    variant: VariantId
    time_control: TimeControl | None
    rated: bool
    side: SideChoice
    rematch_of: str | None
    game: str | None
    created_at: datetime
    days_per_move: int | None = None
    position: str | None = None


class Challenges(Struct):
    challenges: list[Challenge]


class ChallengeSetting(Struct):
    """Who may challenge an account. A last opponent may always offer a rematch."""

    allow: Challengers


class Series(Struct):
    """The score over a game and the rematches that led to it, by that game's sides."""

    games: int
    white: float
    black: float
    next_game: str | None


# What a client sends


class Seek(Request, tag="seek"):
    """Replaces the player's earlier seek, and lives as long as this socket.

    In the variants that it names, `rating_ranges` takes the place of `rating_range`.
    """

    variants: Annotated[list[VariantId], Meta(min_length=1, max_length=6)]
    time_control: TimeControl | None = None
    rated: bool = False
    side: SideChoice = "random"
    rating_range: RatingRange | None = None
    rating_ranges: dict[VariantId, RatingRange] = field(default_factory=dict)


class CancelSeek(Request, tag="cancel_seek"):
    """Ends this socket's seek, or with `seek` the one of that id that its player has anywhere."""

    seek: Id | None = None


class AcceptSeek(Request, tag="accept_seek"):
    """Without `variant`, the seek's first is played."""

    seek: Id
    variant: VariantId | None = None


class WatchLobby(Request, tag="watch_lobby"):
    pass


class UnwatchLobby(Request, tag="unwatch_lobby"):
    pass


# What the server sends


class Seeking(Message, tag="seeking"):
    """This socket's seek: null once it is cancelled, or replaced from another socket."""

    seek: SeekView | None


class LobbyState(Message, tag="lobby"):
    """The answer to `watch_lobby`. Every list is capped.

    `online`, `playing` and `seeking` count people. `games` are some that a player is at now.
    """

    online: int
    playing: int
    seeking: int
    players: list[PlayerView]
    pools: list[Pool]
    seeks: list[SeekView]
    games: list[GameSummary]
    featured: str | None
    slow_seeks: list[SlowSeek] = field(default_factory=list)


class LobbyChanged(Message, tag="lobby_changed", omit_defaults=True):
    """Follows `lobby`, at most once a second. A list that is absent is as it was.

    Seeks come and go the fastest, so drop the ids in `seeks_gone` and then add `seeks_new`.
    """

    online: int
    playing: int
    seeking: int
    featured: str | None
    players: list[PlayerView] | None = None
    pools: list[Pool] | None = None
    games: list[GameSummary] | None = None
    seeks_gone: list[str] = field(default_factory=list)
    seeks_new: list[SeekView] = field(default_factory=list)
    slow_seeks: list[SlowSeek] | None = None


class Challenged(Message, tag="challenge"):
    """A challenge to or from this player was made, or its status changed."""

    challenge: Challenge


class Rematched(Message, tag="rematched"):
    """To those who watch a game and did not play in it: its players have begun `next_game`."""

    game: str
    next_game: str
