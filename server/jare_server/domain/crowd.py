"""Who is on a node, in a size that is fixed however many they are, and the sum over nodes."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from jare_server.protocol.shapes import TimeControl, VariantId

PLAYERS_SAMPLED = 100
GAMES_SHOWN = 6


class Billing(NamedTuple):
    """A game's claim to be shown, the least first: people, then strength, then the earliest."""

    against_computer: bool
    weakness: int
    created_at: int
    game_id: str


class Crowd(Struct, frozen=True):
    """The first three count people. `players` is a sample of their ids, accounts first."""

    online: int
    playing: int
    seeking: int
    players: list[str]
    pools: list[tuple[VariantId, TimeControl, bool, int]]
    games: list[Billing]


def combined(crowds: Sequence[Crowd]) -> Crowd:
    """Someone who is on two nodes counts once if both samples have them, as on any small site."""
    sampled = [player for crowd in crowds for player in crowd.players]
    players = list(dict.fromkeys(sampled))
    pools: Counter[tuple[VariantId, TimeControl, bool]] = Counter()
    for crowd in crowds:
        pools.update({pool[:3]: pool[3] for pool in crowd.pools})
    return Crowd(
        online=sum(crowd.online for crowd in crowds) - (len(sampled) - len(players)),
        playing=sum(crowd.playing for crowd in crowds),
        seeking=sum(crowd.seeking for crowd in crowds),
        players=players[:PLAYERS_SAMPLED],
        pools=[(*pool, waiting) for pool, waiting in pools.items()],
        games=sorted({game for crowd in crowds for game in crowd.games})[:GAMES_SHOWN],
    )
