"""How fast games that were played offline may be uploaded."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class OfflineLimits:
    per_player: Rate = Rate("offline games", burst=200, per_second=0.2)
    per_address: Rate = Rate("offline games from this address", burst=2_000, per_second=2)
