"""Turns bytes from a client into a typed value, or a refusal that says what is wrong."""

import asyncio
import io
import re
from collections.abc import Callable
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from jare_server.errors import Refused

MAX_BODY_BYTES = 64 * 1024
BODY_TIMEOUT_S = 60

# PostgreSQL cannot store a NUL, so none gets past the door. JSON can spell one only this way.
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")
_Value = TypeVar("_Value")


def decode(decoder: "msgspec.json.Decoder[_Value]", data: bytes) -> _Value:
    if b"\\u0000" in data and _NUL.search(data):
        raise Refused("bad_request", "Text may not contain a NUL character.")
    try:
        return decoder.decode(data)
    except RecursionError:
        raise Refused("bad_request", "The JSON is nested too deeply.") from None
    except UnicodeError:
        raise Refused("bad_request", "The text is not valid UTF-8.") from None
    except msgspec.DecodeError as error:
        raise Refused("bad_request", str(error)[:300]) from None


async def read_body(
    request: Request,
    limit_bytes: int = MAX_BODY_BYTES,
    charge: Callable[[int], None] = lambda _: None,
) -> bytes:
    """Stops reading as soon as the body is known to be too large.

    `charge` may refuse. It is given the stated length, or if there is none, that of each part.
    """
    too_large = Refused("too_large", f"The limit for this request is {limit_bytes // 1024} KiB.")
    if (stated := int(request.headers.get("content-length", 0))) > limit_bytes:
        raise too_large
    charge(stated)
    body = io.BytesIO()
    try:
        async with asyncio.timeout(BODY_TIMEOUT_S):
            async for chunk in request.stream():
                body.write(chunk)
                if body.tell() > limit_bytes:
                    raise too_large
                if not stated:
                    charge(len(chunk))
    except (ClientDisconnect, TimeoutError):
        raise Refused("bad_request", "The request's body did not arrive in time.") from None
    return body.getvalue()
