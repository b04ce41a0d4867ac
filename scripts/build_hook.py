"""The hatchling hook that puts the bundled client and the migrations into the wheel."""

import runpy
from functools import cached_property
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    @cached_property
    def _client(self) -> dict[str, Any]:
        # The source tree is not on the import path during a build.
        return runpy.run_path(str(Path(self.root, "scripts/web_client.py")))

    def dependencies(self) -> list[str]:
        return [] if self._client["has_usable_node"]() else [self._client["PACKAGED_NODE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._client["build"]()
        # An editable install reads both from the checkout, where a copy would go stale.
        if version != "editable":
            build_data["artifacts"].append("/server/jare_server/web/static/")
            migrations = str(Path(self.root, "migrations"))
            build_data["force_include"][migrations] = "jare_server/migrations"
