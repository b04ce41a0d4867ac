"""A node's count of its visitors, in a size that does not grow with them, and the site's sum."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from jare_server.games.messages import TimeControl
from jare_server.vocabulary import VariantId

PLAYERS_SAMPLED = 100
GAMES_SHOWN = 6


class GameRank(NamedTuple):
    """A game's claim to be shown, the least first: people, then strength, then the earliest."""

    against_computer: bool
    weakness: int
    created_at: int
    game_id: str


class Census(Struct, frozen=True):
    """The first three count people. `players` is a sample of their ids, accounts first."""

    online: int
    playing: int
    seeking: int
    players: list[str]
    pools: list[tuple[VariantId, TimeControl, bool, int]]
    games: list[GameRank]


def combined(censuses: Sequence[Census]) -> Census:
    """Someone who is on two nodes counts once if both samples have them, as on any small site."""
    sampled = [player for census in censuses for player in census.players]
    players = list(dict.fromkeys(sampled))
    pools: Counter[tuple[VariantId, TimeControl, bool]] = Counter()
    for census in censuses:
        pools.update({pool[:3]: pool[3] for pool in census.pools})
    return Census(
        online=sum(census.online for census in censuses) - (len(sampled) - len(players)),
        playing=sum(census.playing for census in censuses),
        seeking=sum(census.seeking for census in censuses),
        players=players[:PLAYERS_SAMPLED],
        pools=[(*pool, waiting) for pool, waiting in pools.items()],
        games=sorted({game for census in censuses for game in census.games})[:GAMES_SHOWN],
    )
