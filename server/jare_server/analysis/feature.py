"""Builds this feature's services, and adds them to a node."""

from jare_server.runtime import job_queries
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .analyser import Analyser
from .limits import AnalysisLimits
from .reviewer import REVIEW_JOB, Reviewer
from .reviews import Reviews
from .routes import routes

ADOPT_S = 10.0


class AnalysisFeature:
    def __init__(self, runtime: Runtime, limits: AnalysisLimits, registry: Registry) -> None:
        registry.apis.append(
            routes(Analyser(runtime, limits), Reviews(runtime, limits), runtime.offload)
        )
        registry.erasers.append(job_queries.disown)
        if runtime.workers.count:
            reviewer = Reviewer(runtime, limits)
            # One more than there are workers, so that a long review does not hold up a short one.
            runtime.jobs.handle(REVIEW_JOB, reviewer.review, at_once=runtime.workers.count + 1)
            registry.repeat(ADOPT_S, reviewer.adopt_old_requests)
