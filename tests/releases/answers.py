"""Turns an HTTP response of any kind into plain data that can be kept and compared."""

import re
import struct
from datetime import datetime, timedelta
from typing import Any

import httpx

SITE = "http://site"
INSTANT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z")
_COMMENT = re.compile(r"\{[^}]*\}")


def answer_of(response: httpx.Response, site_url: str) -> dict[str, Any]:
    kind = response.headers.get("content-type", "").partition(";")[0]
    answer: dict[str, Any] = {"status": response.status_code}
    if response.content:
        answer |= {"type": kind, "body": _body(response, kind, site_url)}
    if "set-cookie" in response.headers:
        answer["sets_cookie"] = True
    if "retry-after" in response.headers:
        answer["says_when_to_retry"] = True
    if disposition := response.headers.get("content-disposition"):
        answer["disposition"] = disposition
    return answer


def moved_back(value: Any, shift_ms: int) -> Any:
    """The value with each of its instants `shift_ms` earlier, which undoes a dump's shift."""
    if isinstance(value, dict):
        return {key: moved_back(inner, shift_ms) for key, inner in value.items()}
    if isinstance(value, list):
        return [moved_back(inner, shift_ms) for inner in value]
    if isinstance(value, str) and INSTANT.fullmatch(value):
        earlier = datetime.fromisoformat(value) - timedelta(milliseconds=shift_ms)
        return earlier.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return value


def _body(response: httpx.Response, kind: str, site_url: str) -> Any:
    text = response.text.replace(site_url, SITE)
    if response.url.path == "/openapi.json":
        return {"openapi": response.json()["openapi"][:2]}  # The document has a test of its own.
    if response.url.path == "/metrics" and response.is_success:
        return dict(re.findall(r"^# TYPE (jare_\w+)(?<!_created) (\w+)$", text, re.MULTILINE))
    match kind:
        case "application/json":
            return response.json()
        case "application/x-chess-pgn":
            return [_record(*parts) for parts in re.findall(r"((?:\[.*\n)+)\n((?:.+\n)+)", text)]
        case "image/png":
            return {"size": list(struct.unpack(">II", response.content[16:24]))}
        case "text/html":
            return {"pictures": re.findall(r'content="([^"]*/board\.png[^"]*)"', text)}
    return text


def _record(tag_lines: str, movetext: str) -> dict[str, Any]:
    tags = dict(re.findall(r'\[(\w+) "(.*)"\]', tag_lines))
    for name in tags.keys() & {"Date", "UTCDate", "UTCTime"}:
        tags[name] = re.sub(r"\d", "9", tags[name])  # They follow the shift: keep only their form.
    return {
        "tags": tags,
        "moves": " ".join(_COMMENT.sub("", movetext).split()),
        "comments": [" ".join(comment.split()) for comment in _COMMENT.findall(movetext)],
    }
