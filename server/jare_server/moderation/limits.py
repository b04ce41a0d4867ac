"""The limits and timings of reports and moderators."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class ModerationLimits:
    reports_per_player: Rate = Rate("reports", burst=10, per_second=1 / 600)
    reports_per_address: Rate = Rate("reports from this address", burst=100, per_second=1 / 60)
    moderator_requests: Rate = Rate("requests as a moderator", burst=200, per_second=2)
    reports_in_a_page: int = 10
    entries_in_a_page: int = 50
    sanctioned_listed: int = 200
