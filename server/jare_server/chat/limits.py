"""The limits and timings of chat."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class ChatLimits:
    lines_per_player: Rate = Rate("chat messages", burst=10, per_second=0.5)
    max_lines_in_a_game: int = 1_000
