"""A page's title and link-preview tags."""

from starlette.requests import Request

from jare_server.services.study import Study


async def head(study: Study, request: Request) -> str:
    return "<title>Jare</title>"
