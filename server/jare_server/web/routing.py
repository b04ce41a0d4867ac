"""FastAPI routes that take and give the protocol's msgspec structs.

A handler's `body` parameter is decoded from JSON. Its return annotation is a struct, None for a
204, or a `Response`. Both appear in the OpenAPI document, so the protocol stays the one source.
"""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Path, Request, Response

from .decoding import decode, read_body

SCHEMA_REF = "#/components/schemas/{name}"

_Handler = Callable[..., Awaitable[Any]]


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def file_body(media_type: str) -> dict[str, Any]:
    """Describes a body that is not JSON."""
    return {"content": {media_type: {"schema": {"type": "string", "format": "binary"}}}}


def download_headers(media_type: str, file_name: str) -> dict[str, str]:
    """For text that the browser should save. The name must have nothing that a user wrote."""
    return {
        "Content-Type": f"{media_type}; charset=utf-8",
        "Content-Disposition": f'attachment; filename="{file_name}"',
    }


class Api:
    """The routes under one tag. `structs` are those that they name, for the OpenAPI document."""

    def __init__(self, tag: str) -> None:
        self.router = APIRouter(tags=[tag])
        self.structs: set[type] = set()

    def _route(
        self, method: str, path: str, openapi: dict[str, Any]
    ) -> Callable[[_Handler], _Handler]:
        """`openapi` adds to the operation's description, as for a body that is not JSON."""

        def register(handler: _Handler) -> _Handler:
            signature = inspect.signature(handler)
            parameters = dict(signature.parameters)
            answer = signature.return_annotation
            responses = {}
            if inspect.isclass(answer) and issubclass(answer, msgspec.Struct):
                responses["200"] = self._content(answer)
            described: dict[str, Any] = {"responses": responses}
            if body := parameters.get("body"):
                described["requestBody"] = {"required": True, **self._content(body.annotation)}
                reader = Depends(_reader(body.annotation))
                parameters["body"] = body.replace(annotation=Annotated[Any, reader])

            endpoint = _encoding(handler)
            endpoint.__signature__ = inspect.Signature(list(parameters.values()))  # type: ignore[attr-defined]
            self.router.add_api_route(
                path,
                endpoint,
                methods=[method],
                status_code=204 if answer is None else 200,
                response_class=Response,
                operation_id=handler.__name__,
                openapi_extra=described | openapi,
            )
            return handler

        return register

    def get(self, path: str, **openapi: Any) -> Callable[[_Handler], _Handler]:
        return self._route("GET", path, openapi)

    def post(self, path: str, **openapi: Any) -> Callable[[_Handler], _Handler]:
        return self._route("POST", path, openapi)

    def put(self, path: str, **openapi: Any) -> Callable[[_Handler], _Handler]:
        return self._route("PUT", path, openapi)

    def delete(self, path: str, **openapi: Any) -> Callable[[_Handler], _Handler]:
        return self._route("DELETE", path, openapi)

    def _content(self, struct: type) -> dict[str, Any]:
        self.structs.add(struct)
        schema = {"$ref": SCHEMA_REF.format(name=struct.__name__)}
        return {"content": {"application/json": {"schema": schema}}}


def _reader(struct: type) -> Callable[[Request], Awaitable[object]]:
    decoder: msgspec.json.Decoder[object] = msgspec.json.Decoder(struct)

    async def read(request: Request) -> object:
        return decode(decoder, await read_body(request))

    return read


def _encoding(handler: _Handler) -> _Handler:
    @wraps(handler)
    async def endpoint(**arguments: Any) -> Response:
        result = await handler(**arguments)
        if isinstance(result, Response):
            return result
        response = Response(status_code=204) if result is None else json_response(result)
        # A handler that takes FastAPI's `response` has set cookies or headers on it.
        if "response" in arguments:
            response.raw_headers += arguments["response"].raw_headers
        return response

    return endpoint


IdInPath = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
NameInPath = Annotated[str, Path(max_length=64)]
