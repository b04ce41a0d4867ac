"""Routes for slow seeks, challenges and rematches."""

from jare_server.games.messages import Snapshot
from jare_server.web.callers import Address, Caller
from jare_server.web.routing import Api

from .challenges import ChallengeService
from .messages import (
    Challenge,
    Challenges,
    ChallengeSetting,
    NewChallenge,
    NewSlowSeek,
    PostedSeek,
    SeekAcceptance,
    Series,
    SlowSeeks,
)
from .rematches import Rematches
from .slow_seeks import SlowSeekService
from .unwanted import UnwantedChallenges


def routes(
    seeks: SlowSeekService,
    challenges: ChallengeService,
    rematches: Rematches,
    unwanted: UnwantedChallenges,
) -> Api:
    api = Api("Lobby")

    @api.get("/api/seeks")
    async def list_seeks(player: Caller) -> SlowSeeks:
        """Your seeks for slow games that are still waiting, oldest first."""
        return await seeks.own(player.id)

    @api.post("/api/seeks")
    async def create_seek(player: Caller, address: Address, body: NewSlowSeek) -> PostedSeek:
        """Ask for a slow game with anyone. It needs no socket, and waits for two weeks."""
        return await seeks.post(player.id, address, body)

    @api.post("/api/seeks/{seek_id}/accept")
    async def accept_seek(
        seek_id: str, player: Caller, address: Address, body: SeekAcceptance
    ) -> Snapshot:
        """Start the slow game that another player's seek asks for."""
        return await seeks.accept(player.id, address, seek_id, body.variant)

    @api.delete("/api/seeks/{seek_id}")
    async def withdraw_seek(seek_id: str, player: Caller) -> None:
        """Withdraw one of your seeks for a slow game."""
        await seeks.withdraw(player.id, seek_id)

    @api.get("/api/challenges")
    async def list_challenges(player: Caller) -> Challenges:
        """The open challenges to and from you, oldest first."""
        return await challenges.open_for(player.id)

    @api.post("/api/challenges")
    async def create_challenge(player: Caller, address: Address, body: NewChallenge) -> Challenge:
        """Challenge an account by its name. It replaces your earlier challenge to them."""
        return await challenges.make(player.id, address, body)

    @api.post("/api/challenges/{challenge_id}/accept")
    async def accept_challenge(challenge_id: str, player: Caller, address: Address) -> Snapshot:
        """Start the game that you were challenged to. Harmless to repeat."""
        return await challenges.accept(player.id, address, challenge_id)

    @api.delete("/api/challenges/{challenge_id}")
    async def dismiss_challenge(challenge_id: str, player: Caller) -> None:
        """Decline a challenge to you, or withdraw your own."""
        await challenges.dismiss(player.id, challenge_id)

    @api.get("/api/me/challengers")
    async def get_challengers(player: Caller) -> ChallengeSetting:
        """Who may challenge you."""
        return await unwanted.setting(player)

    @api.put("/api/me/challengers")
    async def set_challengers(player: Caller, body: ChallengeSetting) -> ChallengeSetting:
        """Choose who may challenge you. Challenges that are already open stay so."""
        return await unwanted.change(player, body)

    @api.post("/api/games/{game_id}/rematch")
    async def ask_for_rematch(game_id: str, player: Caller, address: Address) -> Challenge:
        """Offer the same game with the sides swapped, or accept your opponent's offer."""
        return await rematches.ask(player.id, address, game_id)

    @api.post("/api/games/{game_id}/play-on")
    async def ask_to_play_on(game_id: str, player: Caller, address: Address) -> Challenge:
        """After a casual draw with no jare, offer or agree to go on by the traditional rules."""
        return await rematches.ask(player.id, address, game_id, play_on=True)

    @api.get("/api/games/{game_id}/series")
    async def get_series(game_id: str) -> Series:
        """The running score over a game and the rematches that led to it."""
        return await rematches.series(game_id)

    return api
