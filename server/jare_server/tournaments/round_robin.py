"""A league's schedule, and which of its games to open next."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from .scoring import Outcome


class Pairing(NamedTuple):
    round: int
    white_id: str
    black_id: str
    game_id: str | None = None
    outcome: Outcome | None = None

    @property
    def players(self) -> tuple[str, str]:
        return self.white_id, self.black_id


def schedule(players: Sequence[str]) -> list[Pairing]:
    """Everyone meets everyone once, and has White in half of their games, give or take one.

    An odd number sit in a circle, where two meet in the round that their places add up to. One of
    them is left over in each round, and meets the last player if the field is even.
    """
    circle = len(players) - 1 + len(players) % 2
    pairings = []
    for number in range(circle):
        for place, player in enumerate(players[:circle]):
            other = (number - place) % circle
            if (other - place) % circle % 2:
                pairings.append(Pairing(number + 1, player, players[other]))
            elif other == place and circle < len(players):
                white, black = (player, players[-1]) if number % 2 else (players[-1], player)
                pairings.append(Pairing(number + 1, white, black))
    return pairings


def still_to_play(pairings: Sequence[Pairing], gone: Collection[str]) -> list[Pairing]:
    """Those under way, and those not yet opened whose players are both still in."""
    return [
        pairing
        for pairing in pairings
        if not pairing.outcome and (pairing.game_id or not any(p in gone for p in pairing.players))
    ]


def to_open(pairings: Sequence[Pairing], gone: Collection[str], at_once: int) -> list[Pairing]:
    """The earliest rounds first, as long as neither player has `at_once` games open."""
    remaining = sorted(still_to_play(pairings, gone), key=lambda pairing: pairing.round)
    busy = Counter(player for pairing in remaining if pairing.game_id for player in pairing.players)
    opened = []
    for pairing in remaining:
        if not pairing.game_id and all(busy[player] < at_once for player in pairing.players):
            opened.append(pairing)
            busy.update(pairing.players)
    return opened
