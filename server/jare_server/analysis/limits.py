"""The limits and timings of analysis and reviews."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class AnalysisLimits:
    max_waiting_reviews: int = 500
    # A player's waiting reviews may be as many as this share of the places that are still free.
    share_of_reviews: float = 0.05
    analyses_per_player: Rate = Rate("analyses", burst=120, per_second=1)
    analyses_per_address: Rate = Rate("analyses from this address", burst=2_000, per_second=10)
    reviews_per_player: Rate = Rate("new reviews", burst=20, per_second=1 / 30)
    reviews_per_address: Rate = Rate("new reviews from this address", burst=300, per_second=0.5)

    # A search stops at whichever comes first. A live move waits for it this long at most.
    review_search_nodes: int = 250_000
    review_search_ms: int = 100
    # A review that has run this long gives way to those that are waiting.
    review_turn_s: float = 1.0
