"""The releases that are pinned: each folder here is one, written by `make pin-release`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
DATABASES = ("sqlite", "postgres")


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def commit(self) -> str:
        return self.folder.name

    def text(self, name: str) -> str:
        return (self.folder / name).read_text("utf-8")

    def json(self, name: str) -> Any:
        return json.loads(self.text(name))

    def steps(self, name: str) -> list[dict[str, Any]]:
        """A transcript, which has one step on each line."""
        return [json.loads(line) for line in self.text(name).splitlines()]

    def moment_ms(self, name: str) -> int:
        """When the conversation began, or when the site on a database stopped."""
        return int(self.json("moments.json")[name])


RELEASES = [Release(path.parent) for path in sorted(HERE.glob("*/moments.json"))]
