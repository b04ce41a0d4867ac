"""Compares commands and Python names, as `probe.py` describes them, with a release's."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.releases.pinned import HERE


def probe(python: str | Path, library_page: Path) -> Any:
    # Isolated, so that a release's Python finds its own packages and none of today's.
    return json.loads(subprocess.check_output([python, "-I", HERE / "probe.py", library_page]))


def command_breaks(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for name, command in old.items():
        if name not in new:
            yield f"{name}: is gone"
            continue
        if new[name]["arguments"] > command["arguments"]:
            yield f"{name}: needs more arguments"
        flags = new[name]["flags"]
        for flag, was in command["flags"].items():
            if flag not in flags:
                yield f"{name} {flag}: is gone"
            elif flags[flag]["takes_value"] != was["takes_value"]:
                yield f"{name} {flag}: has changed whether it takes a value"
        for flag, now in flags.items():
            if now["required"] and not command["flags"].get(flag, {}).get("required"):
                yield f"{name} {flag}: has become required"


def python_breaks(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for name, was in old.items():
        if name not in new or not was.keys() <= new[name].keys():
            yield f"{name}: is gone, or is another kind of thing"
            continue
        now = new[name]
        if "type" in was and was["type"] != now["type"]:
            yield f"{name}: was of type {was['type']}"
        for group in was.keys() & {"values", "bases"}:
            if lost := set(was[group]) - set(now[group]):
                yield f"{name}: has lost the {group} {sorted(lost)}"
        if "parameters" in was:
            yield from _signature_breaks(name, was["parameters"], now["parameters"])


def _signature_breaks(name: str, old: list[Any], new: list[Any]) -> Iterator[str]:
    """Every call that the old signature allowed must mean the same to the new one."""
    added = {parameter["name"]: parameter for parameter in new}
    for place, was in enumerate(old):
        where = f"{name}({was['name']})"
        if (now := added.pop(was["name"], None)) is None:
            yield f"{where}: is gone"
        elif now["kind"] not in (was["kind"], "POSITIONAL_OR_KEYWORD"):
            yield f"{where}: has to be passed in another way"
        elif was["kind"].startswith("POSITIONAL") and new.index(now) != place:
            yield f"{where}: has moved"
        elif "default" in was and was["default"] != now.get("default"):
            yield f"{where}: no longer defaults to {was['default']}"
    for parameter in added.values():
        if "default" not in parameter and not parameter["kind"].startswith("VAR"):
            yield f"{name}({parameter['name']}): is new and has no default"
