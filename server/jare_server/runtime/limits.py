"""The limits and timings of the heartbeat, the search workers, large work and the job queue."""

from dataclasses import dataclass

from .limiter import Rate


@dataclass(slots=True)
class RuntimeLimits:
    # A node decides nothing timed unless it has beaten this recently. That is less than the gap
    # which counts as an outage, so no decision can be made inside an outage that is not yet known.
    fresh_ms: int = 1_500
    # A gap this long, in which no node beat, is an outage.
    outage_ms: int = 2_000
    # A beat that takes this long is taken to be on a dead connection.
    stuck_beat_s: float = 3.0
    # A wall clock that has stepped ahead is believed once it has stayed there this long.
    clock_settle_s: float = 600.0

    max_waiting_searches: int = 1_000
    # Few enough that analyses and hints never fill the queue that live moves need.
    max_waiting_questions: int = 100
    # A worker that overruns its search by this much is taken for hung, and replaced.
    search_overrun_s: float = 3.0

    # Work of up to this size is done in the node's own process, and is not charged.
    inline_moves: int = 200
    # Work beyond this size has a process to itself, so that it does not hold up the rest.
    quick_moves: int = 12_000
    max_waiting_offloads: int = 400
    offload_idle_s: float = 60.0
    moves_per_caller: Rate = Rate("moves of long games to replay", burst=300_000, per_second=10_000)
    moves_per_address: Rate = Rate(
        "moves of long games to replay for this address", burst=1_200_000, per_second=30_000
    )

    # A job whose node has not renewed its lease for this long is taken over by another node.
    job_lease_ms: int = 4_000
    job_poll_s: float = 1.0
