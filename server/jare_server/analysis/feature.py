"""Builds this feature's services, and adds them to a node."""

from jare_server.runtime import job_queries
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .analyser import Analyser
from .limits import AnalysisLimits
from .messages import UnwatchReview, WatchReview
from .progress import ProgressFeed
from .reviewer import REVIEW_JOB, Reviewer
from .reviews import Reviews
from .routes import routes

ADOPT_S = 10.0
CATCH_UP_S = 2.0


class AnalysisFeature:
    def __init__(self, runtime: Runtime, limits: AnalysisLimits, registry: Registry) -> None:
        registry.apis.append(
            routes(Analyser(runtime, limits), Reviews(runtime, limits), runtime.offload)
        )
        registry.erasers.append(job_queries.disown)
        feed = ProgressFeed(runtime)
        registry.sockets.add(WatchReview, feed.watch, in_turn=True)
        registry.sockets.add(UnwatchReview, lambda peer, _: feed.unwatch(peer), in_turn=True)
        registry.sockets.after_last_turn.append(feed.unwatch)
        registry.repeat(CATCH_UP_S, feed.catch_up)
        if runtime.workers.count:
            reviewer = Reviewer(runtime, limits, feed)
            # One more than there are workers, so that a long review does not hold up a short one.
            runtime.jobs.handle(REVIEW_JOB, reviewer.review, at_once=runtime.workers.count + 1)
            registry.repeat(ADOPT_S, reviewer.adopt_old_requests)
