"""Who may seek, and who may play for ratings. Each check raises `Refused`."""

import math
from collections.abc import Collection

from jare_server.accounts.queries.players import Player
from jare_server.accounts.standing import check_standing
from jare_server.errors import Refused
from jare_server.games.messages import TimeControl
from jare_server.games.terms import check_have_accounts
from jare_server.vocabulary import VariantId

from .cooldown import cooldown_ms
from .seekers import Seeker


def check_may_seek(seeker: Seeker, now: int) -> Player:
    player, quit_at = check_standing(seeker.player), seeker.quit_at
    if player.kind == "bot":
        raise Refused("not_eligible", "Bots play by challenge, and stay out of seeks and pools.")
    if wait_ms := cooldown_ms(quit_at, now):
        raise Refused(
            "cooldown",
            f"You aborted or left {len(quit_at)} games in the last hour, which spoils them for"
            f" others. You can look for an opponent again in {math.ceil(wait_ms / 1000)} s.",
            retry_after_ms=wait_ms,
        )
    return player


def seek_gone() -> Refused:
    return Refused("seek_gone", "That seek is no longer open.")


def check_may_take(
    player_id: str, seeker_id: str, variant: VariantId, sought: Collection[VariantId]
) -> None:
    """What holds for accepting any seek, live or slow."""
    if seeker_id == player_id:
        raise Refused("not_eligible", "That seek is your own.")
    if variant not in sought:
        raise Refused("not_eligible", "That seek is not for this variant.")


def check_may_be_rated(pace: TimeControl | int | None, *players: Player) -> None:
    """`pace` is the clock, or a slow game's days for each move."""
    check_have_accounts(*players)
    if pace is None:
        raise Refused("bad_request", "A rated game needs a clock.")
