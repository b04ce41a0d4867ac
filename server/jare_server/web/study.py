"""Routes of the study."""

from jare_server.services.study import Study

from .routing import Api


def routes(study: Study) -> list[Api]:
    return []
