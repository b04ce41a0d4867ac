"""The limits and timings of reports."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class ModerationLimits:
    reports_per_player: Rate = Rate("reports", burst=10, per_second=1 / 600)
    reports_per_address: Rate = Rate("reports from this address", burst=100, per_second=1 / 60)
