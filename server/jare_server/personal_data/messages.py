"""Export and erasure, on the wire."""

from datetime import datetime

from msgspec import Struct

from jare_server.accounts.messages import Password, PlayerView, TokenView
from jare_server.chat.messages import ChatLine
from jare_server.games.messages import Snapshot
from jare_server.inbox.messages import InboxItem
from jare_server.matchmaking.messages import Challengers, SlowSeek
from jare_server.moderation.messages import NewReport, OwnAuditEntry
from jare_server.push.messages import SubscriptionView
from jare_server.puzzles.messages import CountedPuzzle, PuzzleProgress
from jare_server.ratings.messages import RatingPoint, RatingView
from jare_server.tournaments.messages import TournamentSummary
from jare_server.vocabulary import VariantId


class Confirmation(Struct):
    """A guest has no password to give."""

    password: Password = ""


class Export(Struct):
    """All that the site keeps about a player, but for the hashes of their secrets.

    `chat` has their own lines, by game. `reports` are those that they made, and `moderation`
    is what moderators have done to them.
    """

    player: PlayerView
    created_at: datetime
    muted_until: datetime | None
    ratings: dict[VariantId, RatingView]
    rating_history: dict[VariantId, list[RatingPoint]]
    puzzle_progress: PuzzleProgress
    puzzle_results: list[CountedPuzzle]
    tokens: list[TokenView]
    blocks: list[PlayerView]
    challengers: Challengers
    following: list[PlayerView]
    slow_seeks: list[SlowSeek]
    reports: list[NewReport]
    moderator: bool
    moderation: list[OwnAuditEntry]
    chat: dict[str, list[ChatLine]]
    notifications: list[InboxItem]
    push_subscriptions: list[SubscriptionView]
    tournaments: list[TournamentSummary]
    games: list[Snapshot]
