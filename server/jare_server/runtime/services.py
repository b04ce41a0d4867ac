"""The services that a node has one of, and that every feature shares."""

from functools import partial

from .bus import Bus
from .bus.local import LocalBus
from .bus.redis import RedisBus
from .database import Database
from .heartbeat import Heartbeat
from .ids import new_id
from .jobs import JobQueue
from .limiter import Limiter
from .limits import RuntimeLimits
from .metrics import Metrics
from .offload import Offload
from .settings import Settings
from .tasks import Tasks
from .transactions import begin_transaction
from .trouble import Trouble
from .workers import Workers


class Runtime:
    """`requests` owns the work that callers began. It outlives any socket, so that a disconnect
    never cancels a write.
    """

    def __init__(self, settings: Settings, limits: RuntimeLimits) -> None:
        node_id = self.node_id = new_id()
        self.metrics = Metrics()
        self.requests = Tasks()
        self.limiter = Limiter(enabled=not settings.no_rate_limits)
        self.database = Database(settings.database)
        self.bus: Bus = RedisBus(node_id, url) if (url := settings.redis_url) else LocalBus(node_id)
        self.heartbeat = Heartbeat(node_id, self.database, self.bus, limits)
        self.transaction = partial(begin_transaction, self.database, self.heartbeat.now)
        self.jobs = JobQueue(self.database, self.heartbeat.now, limits)
        self.offload = Offload(self.limiter, limits)
        self.workers = Workers(settings.workers, limits, settings.tables)
        self.unreadable_games = Trouble("cannot read a game", lasts_s=600)

        self.metrics.computer_queue.set_function(lambda: self.workers.waiting)
        self.metrics.computer_workers.set_function(lambda: self.workers.ready)
        self.metrics.offload_queue.set_function(lambda: self.offload.waiting)
        self.metrics.database_up.set_function(lambda: self.heartbeat.fresh)
        self.metrics.database_failing.set_function(lambda: self.database.failing)
        self.metrics.database_went_back.set_function(lambda: self.heartbeat.went_back.active)
        self.metrics.clock_skew.set_function(lambda: self.heartbeat.clock.skew_ms / 1000)
        self.metrics.unreadable_games.set_function(lambda: self.unreadable_games.active)
        self.metrics.bus_up.set_function(lambda: self.bus.working)
