"""Every feature's limits and timings. A node is handed these, so a test can hand it others."""

from dataclasses import dataclass, field

from .accounts.limits import AccountLimits
from .analysis.limits import AnalysisLimits
from .archive.limits import ArchiveLimits
from .chat.limits import ChatLimits
from .club.limits import ClubLimits
from .computer.limits import ComputerLimits
from .following.limits import FollowingLimits
from .games.limits import GameLimits
from .inbox.limits import InboxLimits
from .matchmaking.limits import MatchmakingLimits
from .moderation.limits import ModerationLimits
from .offline.limits import OfflineLimits
from .personal_data.limits import PersonalDataLimits
from .player_state.limits import StateLimits
from .profiles.limits import ProfileLimits
from .push.limits import PushLimits
from .puzzles.limits import PuzzleLimits
from .runtime.limits import RuntimeLimits
from .tournaments.limits import TournamentLimits
from .web.limits import WebLimits


@dataclass(slots=True)
class NodeLimits:
    """docs/limits.md explains the defaults."""

    runtime: RuntimeLimits = field(default_factory=RuntimeLimits)
    web: WebLimits = field(default_factory=WebLimits)
    accounts: AccountLimits = field(default_factory=AccountLimits)
    games: GameLimits = field(default_factory=GameLimits)
    inbox: InboxLimits = field(default_factory=InboxLimits)
    push: PushLimits = field(default_factory=PushLimits)
    computer: ComputerLimits = field(default_factory=ComputerLimits)
    chat: ChatLimits = field(default_factory=ChatLimits)
    analysis: AnalysisLimits = field(default_factory=AnalysisLimits)
    archive: ArchiveLimits = field(default_factory=ArchiveLimits)
    state: StateLimits = field(default_factory=StateLimits)
    offline: OfflineLimits = field(default_factory=OfflineLimits)
    puzzles: PuzzleLimits = field(default_factory=PuzzleLimits)
    profiles: ProfileLimits = field(default_factory=ProfileLimits)
    following: FollowingLimits = field(default_factory=FollowingLimits)
    matchmaking: MatchmakingLimits = field(default_factory=MatchmakingLimits)
    tournaments: TournamentLimits = field(default_factory=TournamentLimits)
    moderation: ModerationLimits = field(default_factory=ModerationLimits)
    club: ClubLimits = field(default_factory=ClubLimits)
    personal_data: PersonalDataLimits = field(default_factory=PersonalDataLimits)
