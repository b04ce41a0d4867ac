"""What a node tells Prometheus."""

import asyncio
import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)
_SIZES = (1, 2, 5, 10, 25, 50, 100, 250, 500)
_LAG_PROBE_S = 0.25


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, text: str) -> Gauge:
            return Gauge(f"jare_{name}", text, registry=registry)

        def histogram(name: str, text: str, buckets: tuple[float, ...]) -> Histogram:
            return Histogram(f"jare_{name}", text, buckets=buckets, registry=registry)

        self.sockets = gauge("sockets", "Open sockets.")
        self.games = gauge("games", "Games that this node follows.")
        self.tasks = gauge("tasks", "Tasks on the event loop.")
        self.computer_queue = gauge("computer_queue", "Searches waiting for a worker.")
        self.computer_workers = gauge("computer_workers", "Workers that are ready to search.")
        self.offload_queue = gauge("offload_queue", "Large requests waiting for a child process.")
        self.database_up = gauge("database_up", "1 while this node's heartbeat is fresh.")
        self.database_failing = gauge("database_failing", "1 for 30 s after a statement failed.")
        self.database_went_back = gauge(
            "database_went_back", "1 for 10 minutes after the database has lost commits."
        )
        self.clock_skew = gauge(
            "clock_skew_seconds", "How far the site's time is ahead of the database's clock."
        )
        self.unreadable_games = gauge(
            "unreadable_games", "1 for 10 minutes after a stored game could not be read."
        )
        self.bus_up = gauge("bus_up", "1 while this node reads and writes Redis, or has none.")
        self.move_seconds = histogram(
            "move_seconds", "From receiving a move to sending it to its watchers.", _SECONDS
        )
        self.commit_seconds = histogram("commit_seconds", "Time to commit a batch.", _SECONDS)
        self.commit_batch_size = histogram("commit_batch_size", "Appends in a commit.", _SIZES)
        self.loop_lag_seconds = histogram(
            "loop_lag_seconds", "How late the event loop runs a timer.", _SECONDS
        )
        self.pushes = Counter("jare_pushes", "Pushes, by outcome.", ["outcome"], registry=registry)
        self.refusals = Counter("jare_refusals", "Refusals, by code.", ["code"], registry=registry)

    async def run(self) -> None:
        """Measures the event loop until cancelled."""
        self.tasks.set_function(lambda: len(asyncio.all_tasks()))
        while True:
            due = time.monotonic() + _LAG_PROBE_S
            await asyncio.sleep(_LAG_PROBE_S)
            self.loop_lag_seconds.observe(max(0, time.monotonic() - due))
