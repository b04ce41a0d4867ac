"""The API's description. The page that shows it, /docs, is built with the web client."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from fastapi import FastAPI, Response
from fastapi.dependencies.models import Dependant
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute

from jare_server.errors import Problem

from .callers import COOKIE, Caller
from .routing import SCHEMA_REF, Api, json_response

_INTRODUCTION = (
    "Requests and answers are JSON. Sign in with `Authorization: Bearer TOKEN`:"
    " `POST /api/guests` gives a token at once, and `POST /api/me/tokens` makes one for a program."
    ' A refusal has a fitting status and the body `{"code", "message"}`.'
    " Games are played on the socket at `/ws`. Ignore fields and codes that you do not know."
    "\n\nEvery route that a release has offered keeps working in later releases."
)
_SIGNED_IN = Caller.__metadata__[0].dependency  # type: ignore[attr-defined]
_REFUSAL = {
    "description": "A refusal.",
    "content": {"application/json": {"schema": {"$ref": SCHEMA_REF.format(name="Problem")}}},
}


def describe(app: FastAPI, apis: Sequence[Api]) -> None:
    """Adds the route that serves the description of `apis`."""
    document = cache(lambda: _document(apis))

    @app.get("/openapi.json")
    async def openapi() -> Response:
        return json_response(document())


def _document(apis: Sequence[Api]) -> dict[str, Any]:
    routes = [route for api in apis for route in api.router.routes if isinstance(route, APIRoute)]
    document = get_openapi(
        title="Jare API", version=version("jare-server"), description=_INTRODUCTION, routes=routes
    )
    for route in routes:
        for method in route.methods or ():
            operation = document["paths"][route.path_format][method.lower()]
            # FastAPI's own answer to a bad parameter is never sent: it becomes a refusal.
            operation["responses"].pop("422", None)
            operation["responses"]["4XX"] = _REFUSAL
            if _SIGNED_IN in _dependencies(route.dependant):
                operation["security"] = [{"token": []}, {"cookie": []}]
    structs = sorted({Problem, *(s for api in apis for s in api.structs)}, key=lambda s: s.__name__)
    document["components"] = {
        "schemas": msgspec.json.schema_components(structs, ref_template=SCHEMA_REF)[1],
        "securitySchemes": {
            "token": {"type": "http", "scheme": "bearer"},
            "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
        },
    }
    return document


def _dependencies(dependant: Dependant) -> Iterator[object]:
    for child in dependant.dependencies:
        yield child.call
        yield from _dependencies(child)
