"""Lists what a release offers: its API description, commands, variables, names and migrations."""

import hashlib
import re
from pathlib import Path
from typing import Any

import httpx

from tests.releases.surface import probe
from tests.support.node import Node

PRIVATE_VARIABLES = {"JARE_STATIC_DIR"}


def offered_by(checkout: Path) -> dict[str, Any]:
    """Fixtures, by the names of their files."""
    library = checkout / "docs/library.md"
    manual = "".join(page.read_text("utf-8") for page in (checkout / "docs").rglob("*.md"))
    protocol = (checkout / "docs/protocol.md").read_text("utf-8")
    surface = probe(checkout / ".venv/bin/python", library) | {
        "variables": sorted(set(re.findall(r"`(JARE_[A-Z_]+)`", manual)) - PRIVATE_VARIABLES),
        "messages": {
            "client": _first_column(protocol, "What a client sends"),
            "server": _first_column(protocol, "What the server sends"),
        },
        "migrations": {
            path.name: hashlib.sha256(path.read_text("utf-8").encode()).hexdigest()
            for path in sorted((checkout / "migrations/versions").glob("*.py"))
        },
    }
    with Node(program=[checkout / ".venv/bin/jare"]) as node:
        document = httpx.get(f"{node.url}/openapi.json", trust_env=False).json()
    return {
        "surface.json": surface,
        "openapi.json": document,
        "library.txt": library.read_text("utf-8"),
    }


def _first_column(page: str, heading: str) -> list[str]:
    section = page.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"^\| `(\w+)`", section, re.MULTILINE)
