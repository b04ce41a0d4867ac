"""An OpenAPI document as one page of plain HTML, which needs no script and no other host."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from html import escape
from typing import Any

STYLES_PATH = "/docs/styles.css"
STYLES = """
:root { color-scheme: light dark; --bg: #f4ebdc; --surface: #fffaf1; --line: #dccbae;
  --ink: #2b2118; --muted: #665542; --accent: #0c6660; }
@media (prefers-color-scheme: dark) { :root { --bg: #181410; --surface: #26201a; --line: #40362b;
  --ink: #f2e8d8; --muted: #bbab94; --accent: #66cbbf; } }
body { max-width: 52rem; margin: auto; padding: 0 16px 40px; background: var(--bg);
  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2 { font-family: ui-serif, Georgia, serif; }
h3 { margin: 0; font: 600 1rem/1.5 ui-monospace, monospace; }
h4 { margin: 12px 0 0; color: var(--muted); font-size: 0.875rem; }
a, h3 b { color: var(--accent); }
p { margin: 8px 0; }
code { font: 0.9em ui-monospace, monospace; }
nav { display: flex; flex-wrap: wrap; gap: 0 20px; }
nav a { padding: 10px 0; }
article { margin: 12px 0; padding: 12px 16px; border: 1px solid var(--line); border-radius: 10px;
  background: var(--surface); scroll-margin: 12px; }
article:target { outline: 2px solid var(--accent); }
dl { margin: 4px 0; }
dl div { display: flex; flex-wrap: wrap; gap: 0 12px; padding: 4px 0;
  border-top: 1px solid var(--line); }
dt { flex: 0 0 9rem; font-weight: 600; }
dd { flex: 1 1 9rem; margin: 0; }
small { color: var(--muted); }
"""

_Json = dict[str, Any]
_BOUNDS = {"minimum": "from {}", "maximum": "up to {}", "maxLength": "up to {} characters"}
_BOUNDS |= {"maxItems": "up to {} items", "format": "{}"}


def page(document: _Json) -> str:
    sections: dict[str, list[str]] = defaultdict(list)
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            sections[operation["tags"][0]].append(_operation(method, path, operation))
    sections["Shapes"] = [_shape(*s) for s in sorted(document["components"]["schemas"].items())]
    title = escape(document["info"]["title"])
    links = "".join(f'<a href="#{_anchor(name)}">{escape(name)}</a>' for name in sections)
    body = "".join(
        f'<h2 id="{_anchor(name)}">{escape(name)}</h2>{"".join(articles)}'
        for name, articles in sections.items()
    )
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{title}</title><link rel="stylesheet" href="{STYLES_PATH}">'
        '<link rel="icon" href="/icon.svg" type="image/svg+xml"></head>'
        f"<body><header><h1>{title}</h1>{_prose(document['info'])}"
        '<p>For programs, this page is also <a href="/openapi.json">an OpenAPI document</a>.'
        ' <a href="/">Back to the games</a>.</p></header>'
        f'<nav aria-label="Sections">{links}</nav><main>{body}</main></body></html>'
    )


def _anchor(section: str) -> str:
    return "section-" + re.sub(r"\W+", "-", section.lower())


def _operation(method: str, path: str, operation: _Json) -> str:
    parts = [f"<h3><b>{method.upper()}</b> {escape(path)}</h3>", _prose(operation)]
    if "security" in operation:
        parts.append("<p><small>Needs a signed-in caller.</small></p>")
    if query := [each for each in operation.get("parameters", ()) if each["in"] == "query"]:
        parts += ["<h4>Query</h4>", _list(_field(p["name"], p["schema"]) for p in query)]
    if body := operation.get("requestBody"):
        parts.append(f"<h4>Body</h4><p>{_content(body)}</p>")
    answers = [(status, _content(answer)) for status, answer in operation["responses"].items()]
    parts += ["<h4>Answers</h4>", _list(answers)]
    return f'<article id="{escape(operation["operationId"])}">{"".join(parts)}</article>'


def _shape(name: str, schema: _Json) -> str:
    fields = _list(
        _field(key, field, optional=key not in schema.get("required", ()))
        for key, field in schema.get("properties", {}).items()
    )
    return f'<article id="{escape(name)}"><h3>{escape(name)}</h3>{_prose(schema)}{fields}</article>'


def _field(name: str, schema: _Json, *, optional: bool = False) -> tuple[str, str]:
    note = " <small>optional</small>" if optional else ""
    if (default := schema.get("default")) not in (None, [], ""):
        note = f" <small>by default {escape(json.dumps(default))}</small>"
    return f"<code>{escape(name)}</code>", _type(schema) + note + _prose(schema)


def _list(rows: Iterable[tuple[str, str]]) -> str:
    items = "".join(f"<div><dt>{term}</dt><dd>{meaning}</dd></div>" for term, meaning in rows)
    return items and f"<dl>{items}</dl>"


def _content(message: _Json) -> str:
    forms = [
        _type(form["schema"]) if kind == "application/json" else f"<code>{escape(kind)}</code>"
        for kind, form in message.get("content", {}).items()
    ]
    return " or ".join(forms) or "done"


def _type(schema: _Json) -> str:
    if name := escape(schema.get("$ref", "").rpartition("/")[2]):
        return f'<a href="#{name}">{name}</a>'
    if choices := schema.get("anyOf"):
        return " or ".join(map(_type, choices))
    if values := schema.get("enum"):
        return ", ".join(f"<code>{escape(str(value))}</code>" for value in values)
    kind = escape(schema.get("type", "anything"))
    if isinstance(items := schema.get("items"), dict):
        kind = f"list of {_type(items)}"
    if isinstance(values := schema.get("additionalProperties"), dict):
        kind = f"map to {_type(values)}"
    bounds = [
        words.format(str(schema[key]).removesuffix(".0"))
        for key, words in _BOUNDS.items()
        if key in schema
    ]
    return f"{kind} ({escape(', '.join(bounds))})" if bounds else kind


def _prose(described: _Json) -> str:
    """A description's paragraphs, with `code` marked."""
    text = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(described.get("description", "")))
    return "".join(f"<p>{paragraph}</p>" for paragraph in text.split("\n\n") if paragraph)
