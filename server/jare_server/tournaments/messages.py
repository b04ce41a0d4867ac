"""Tournaments, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.accounts.messages import PlayerView
from jare_server.games.messages import DaysPerMove, TimeControl
from jare_server.vocabulary import VariantId
from jare_server.web.messages import Id, Message, Request

from .pairing import Waiting
from .scoring import Outcome

TournamentFormat = Literal["arena", "league"]
TournamentStatus = Literal["scheduled", "running", "finished", "cancelled"]
EntrantStatus = Literal["active", "paused", "withdrawn", "removed"]


class NewTournament(Struct):
    """An arena needs `time_control` and `ends_at`, and a league `days_per_move`.

    `weekly_in` is a time zone, such as `Africa/Mogadishu`, in which an arena comes round at the
    same hour each week. One that is not `listed` is found only by its link.
    """

    name: Annotated[str, Meta(max_length=200)]
    format: TournamentFormat
    variant: VariantId
    starts_at: datetime
    ends_at: datetime | None = None
    time_control: TimeControl | None = None
    days_per_move: DaysPerMove | None = None
    rated: bool = False
    listed: bool = True
    weekly_in: Annotated[str, Meta(max_length=64)] | None = None
    max_players: int | None = None


class TournamentSummary(Struct):
    """`next` is the id of next week's arena, once this one has started."""

    id: str
    name: str
    format: TournamentFormat
    status: TournamentStatus
    organiser: PlayerView | None
    variant: VariantId
    time_control: TimeControl | None
    days_per_move: int | None
    rated: bool
    listed: bool
    max_players: int
    starts_at: datetime
    ends_at: datetime | None
    weekly_in: str | None
    next: str | None


class Tournaments(Struct):
    tournaments: list[TournamentSummary]


class Standing(Struct, omit_defaults=True):
    """`games` counts those that were scored.

    In an arena, `recent` has the points of the last five, and `on_run` says that the next is
    doubled. In a league, `tie_break` is the Sonneborn-Berger score.
    """

    rank: int
    player: PlayerView
    score: int
    games: int
    wins: int
    status: EntrantStatus
    recent: tuple[int, ...] = ()
    on_run: bool = False
    tie_break: int | None = None


class OwnPlace(Struct):
    """`game` is the arena game that the player is in, and `waiting` says why there is none."""

    status: EntrantStatus
    standing: Standing | None
    game: str | None = None
    waiting: Waiting | None = None


class LeagueGame(Struct, omit_defaults=True):
    """A cell of the cross-table, with players' ids. It has points once it counts."""

    round: int
    white: str
    black: str
    game: str | None = None
    outcome: Outcome | None = None
    white_points: int | None = None
    black_points: int | None = None


class Tournament(TournamentSummary):
    """`players` is the size of the field, and `standings` one page of it. `me` is the caller's."""

    now: datetime
    players: int
    standings: list[Standing]
    pairings: list[LeagueGame]
    top_game: str | None
    me: OwnPlace | None


class WatchTournament(Request, tag="watch_tournament"):
    """A socket follows one tournament at a time, and none if this is null."""

    tournament: Id | None


class TournamentChanged(Message, tag="tournament"):
    tournament: TournamentSummary


class StandingsChanged(Message, tag="standings"):
    """The first ten of an arena, or the whole of a league."""

    tournament: str
    players: int
    standings: list[Standing]
    pairings: list[LeagueGame]
    top_game: str | None


class PlaceChanged(Message, tag="place"):
    tournament: str
    me: OwnPlace | None
