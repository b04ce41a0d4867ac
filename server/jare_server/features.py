"""Finds the modules that each feature has under the same name, such as `tables` and `messages`."""

from importlib import import_module
from pathlib import Path
from types import ModuleType


def import_each(name: str) -> list[ModuleType]:
    """The module of that name from every folder that has one, in the order of the folders."""
    files = sorted(Path(__file__).parent.glob(f"*/{name}.py"))
    return [import_module(f"{__package__}.{file.parent.name}.{name}") for file in files]
