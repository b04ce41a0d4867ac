"""Compares an OpenAPI document with a release's.

A request that the release allowed must still be allowed, and an answer must still have all that
the release promised. The names of schemas, and all prose, are free to change.
"""

import math
import re
from collections.abc import Iterator
from typing import Any

Schema = dict[str, Any]

_LOWER_BOUNDS = ("minimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def operations(document: Schema) -> dict[str, Schema]:
    """By method and path, such as `GET /api/games/{}`, with every reference resolved."""

    def resolved(value: Any, within: tuple[str, ...] = ()) -> Any:
        if isinstance(value, list):
            return [resolved(inner, within) for inner in value]
        if not isinstance(value, dict):
            return value
        if "$ref" not in value:
            return {key: resolved(inner, within) for key, inner in value.items()}
        name = value["$ref"].rpartition("/")[2]
        target = {} if name in within else document["components"]["schemas"][name]
        beside = {key: inner for key, inner in value.items() if key != "$ref"}
        return resolved(target | beside, (*within, name))

    return {
        f"{method.upper()} {re.sub(r'{[^}]*}', '{}', path)}": resolved(operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def openapi_breaks(old: Schema, new: Schema) -> Iterator[str]:
    todays = operations(new)
    for name, was in operations(old).items():
        if (now := todays.get(name)) is None:
            yield f"{name}: is gone"
            continue
        if now.get("security") and not was.get("security"):
            yield f"{name}: now needs signing in"
        yield from _breaks(_parameters(was), _parameters(now), f"{name} parameters", request=True)
        if "requestBody" in was:
            bodies = was["requestBody"], now.get("requestBody", {})
            yield from _content_breaks(*bodies, f"{name} body", request=True)
        elif now.get("requestBody", {}).get("required"):
            yield f"{name}: now needs a body"
        for status, response in was["responses"].items():
            if status not in now["responses"]:
                yield f"{name} {status}: is gone"
            else:
                responses = response, now["responses"][status]
                yield from _content_breaks(*responses, f"{name} {status}", request=False)


def _parameters(operation: Schema) -> Schema:
    """As the schema of one object. Those in the path go by their place, as they do on the wire."""
    listed = operation.get("parameters", [])
    in_path = [parameter for parameter in listed if parameter["in"] == "path"]
    named = {str(in_path.index(p)) if p in in_path else p["name"]: p for p in listed}
    return {
        "type": "object",
        "properties": {name: parameter["schema"] for name, parameter in named.items()},
        "required": [name for name, parameter in named.items() if parameter.get("required")],
    }


def _content_breaks(old: Schema, new: Schema, path: str, *, request: bool) -> Iterator[str]:
    for kind, content in old.get("content", {}).items():
        if todays := new.get("content", {}).get(kind):
            yield from _breaks(content["schema"], todays["schema"], path, request=request)
        else:
            yield f"{path}: is no longer {kind}"


def _by_type(schema: Schema) -> dict[str, Schema]:
    """The alternatives of a schema. Every enumeration in the API is of strings."""
    return {
        option.get("type", "string" if "enum" in option else "any"): option
        for option in schema.get("anyOf", [schema])
    }


def _breaks(old: Schema, new: Schema, path: str, *, request: bool) -> Iterator[str]:
    before, after = _by_type(old), _by_type(new)
    if "any" in before:
        return
    if request and (lost := before.keys() - after.keys()):
        yield f"{path}: no longer takes {sorted(lost)}"
    if not request and (gained := after.keys() - before.keys()):
        yield f"{path}: may now be {sorted(gained)}"
    if old.get("default") not in (None, new.get("default")):
        yield f"{path}: no longer defaults to {old['default']!r}"
    for kind in before.keys() & after.keys():
        was, now = before[kind], after[kind]
        if "enum" in now and (lost := set(was.get("enum", ())) - set(now["enum"])):
            yield f"{path}: has lost the values {sorted(lost)}"
        if request and _is_narrower(was, now):
            yield f"{path}: takes less than it did"
        for inner in ("items", "additionalProperties"):
            if isinstance(was.get(inner), dict):
                yield from _breaks(was[inner], now.get(inner, {}), f"{path}.*", request=request)
        yield from _field_breaks(was, now, path, request=request)


def _is_narrower(old: Schema, new: Schema) -> bool:
    return (
        any(new.get(key, -math.inf) > old.get(key, -math.inf) for key in _LOWER_BOUNDS)
        or any(new.get(key, math.inf) < old.get(key, math.inf) for key in _UPPER_BOUNDS)
        or any(key in new and key not in old for key in ("enum", "pattern"))
    )


def _field_breaks(old: Schema, new: Schema, path: str, *, request: bool) -> Iterator[str]:
    fields = new.get("properties", {})
    for name, field in old.get("properties", {}).items():
        if name in fields:
            yield from _breaks(field, fields[name], f"{path}.{name}", request=request)
        else:
            yield f"{path}.{name}: is gone"
    before, after = set(old.get("required", ())), set(new.get("required", ()))
    for name in sorted(after - before if request else (before - after) & fields.keys()):
        yield f"{path}.{name}: {'has become required' if request else 'may now be left out'}"
