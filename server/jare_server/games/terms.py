"""Checks on the terms that a player asks for, however the game begins. Each raises `Refused`."""

from jare_server.accounts.queries.players import Player
from jare_server.errors import Refused

from .messages import TimeControl


def check_one_pace(time_control: TimeControl | None, days_per_move: int | None) -> None:
    if time_control and days_per_move:
        raise Refused("bad_request", "Give either time_control or days_per_move, not both.")


def check_have_accounts(*players: Player) -> None:
    if any(player.kind not in ("account", "bot") for player in players):
        raise Refused("account_needed", "A rated game needs an account on each side.")
