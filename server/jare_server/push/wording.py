"""Puts a notification into words. The client's build takes them from its language files."""

import re
from functools import cached_property
from pathlib import Path

import msgspec

from jare_server.inbox.messages import InboxItem

_PLACEHOLDER = re.compile(r"\{(name|title)\}")


class Wording:
    def __init__(self, static_dir: Path) -> None:
        self._file = static_dir / "notification-words.json"

    def sentence(self, item: InboxItem, language: str) -> str:
        """In English if the site lacks the language."""
        words = self._languages.get(language) or self._languages["en"]
        values = {
            "name": item.player.name if item.player else words["somebody"],
            "title": item.title or "",
        }
        pattern = words[f"{item.kind}_{item.detail}" if item.detail else item.kind]
        return _PLACEHOLDER.sub(lambda found: values[found[1]], pattern)

    @cached_property
    def _languages(self) -> dict[str, dict[str, str]]:
        return msgspec.json.decode(self._file.read_bytes(), type=dict[str, dict[str, str]])
