"""Prints the installed Jare's commands, flags and public Python names, as JSON.

It runs under a release's own Python as well as today's, so it imports nothing from the tests.
Its argument is a library page: a class's member counts as public only if that page names it.
"""

import importlib
import inspect
import io
import json
import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout, suppress
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

MODULES = ("jare_engine", "jare_engine.records")
PRIVATE_COMMANDS = {"arena"}


def commands(words: tuple[str, ...] = ()) -> dict[str, Any]:
    """This command and all below it, from what `--help` says."""
    [jare] = entry_points(group="console_scripts", name="jare")
    sys.argv = ["jare", *words, "--help"]
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        jare.load()()
    usage, _, rest = printed.getvalue().partition("\n\n")
    options, _, listed = rest.partition("Options:\n")[2].partition("Commands:\n")
    flags = {}
    for entry in re.split(r"^  (?=-)", options, flags=re.MULTILINE)[1:]:
        spelling = re.split(r"\s{2,}", entry)[0]
        for flag in re.findall(r"--[\w-]+", spelling):
            takes_value = not spelling.split()[-1].startswith("-")
            flags[flag] = {"takes_value": takes_value, "required": "required]" in entry}
    needed = re.sub(r"\[[^]]*\]\S*", "", usage).split()[len(words) + 2 :]
    found = {" ".join(("jare", *words)): {"arguments": len(needed), "flags": flags}}
    for name in re.findall(r"^  ([a-z][\w-]*)", listed, re.MULTILINE):
        if name not in PRIVATE_COMMANDS:
            found |= commands((*words, name))
    return found


def parameters(function: Callable[..., Any]) -> list[dict[str, Any]]:
    return [
        {"name": parameter.name, "kind": parameter.kind.name}
        | ({} if parameter.default is parameter.empty else {"default": repr(parameter.default)})
        for parameter in inspect.signature(function).parameters.values()
    ]


def names(page: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            found |= _describe(f"{module.__name__}.{name}", getattr(module, name), page)
    return found


def _describe(path: str, thing: Any, page: str) -> dict[str, Any]:
    if get_origin(thing) is Literal:
        return {path: {"values": list(get_args(thing))}}
    if isinstance(thing, Mapping):
        return {path: {"values": list(thing)}}
    if inspect.isroutine(thing):
        return {path: {"parameters": parameters(thing)}}
    if not inspect.isclass(thing):
        return {path: {"type": type(thing).__name__}}
    bases = [base.__name__ for base in thing.__mro__ if base.__module__ == "builtins"]
    found: dict[str, Any] = {path: {"bases": bases}}
    if f"{thing.__name__}(" in page:
        found[path]["parameters"] = parameters(thing)
    members = {*dir(thing), *getattr(thing, "__annotations__", ())}
    if issubclass(thing, Exception):
        members |= set(inspect.signature(thing.__init__).parameters)
    code = " ".join(re.findall(r"`[^`\n]+`|>>> .*", page))
    if issubclass(thing, tuple):
        members -= set(dir(tuple))
    for name in sorted(members & set(re.findall(r"\b[a-z]\w*", code))):
        member = getattr(thing, name, None)
        found[f"{path}.{name}"] = {"parameters": parameters(member)} if callable(member) else {}
    return found


if __name__ == "__main__":
    os.environ["TYPER_USE_RICH"] = "0"
    library_page = Path(sys.argv[1]).read_text("utf-8")
    print(json.dumps({"commands": commands(), "python": names(library_page)}))
