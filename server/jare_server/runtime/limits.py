"""The limits and timings of the heartbeat, the search workers and the job queue."""

from dataclasses import dataclass


@dataclass(slots=True)
class RuntimeLimits:
    # A node decides nothing timed unless it has beaten this recently. That is less than the gap
    # which counts as an outage, so no decision can be made inside an outage that is not yet known.
    fresh_ms: int = 1_500
    # A gap this long, in which no node beat, is an outage.
    outage_ms: int = 2_000
    # A beat that takes this long is taken to be on a dead connection.
    stuck_beat_s: float = 3.0

    max_waiting_searches: int = 1_000
    # A worker that overruns its search by this much is taken for hung, and replaced.
    search_overrun_s: float = 3.0

    # A job whose node has not renewed its lease for this long is taken over by another node.
    job_lease_ms: int = 4_000
    job_poll_s: float = 1.0
