"""Decides whether today's answer still gives all that a release's answer gave."""

import math
import re
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from tests.releases.answers import INSTANT

# Made up afresh by each run. Whatever today's server says in their place stands for them from
# then on, so it still has to be the same game or player wherever the release's was.
OPAQUE = {"id", "game", "token", "recovery_code", "next"}
# Wording and tunable figures, of which only the type is promised.
UNPROMISED = {"message", "abort_in_ms", "claim_in_ms", "retry_after_ms"}
# Readings of a clock, which depend on how fast the steps were done unless they were stored.
READINGS = {"white_ms", "black_ms", "elapsed_ms"}
READING_SLACK_MS = 60_000
INSTANT_SLACK_S = 3_600


class Comparison:
    """Compares the answers of one transcript, in order.

    `stored` is the dump that the site was loaded from, and `stopped_ms` is when it was taken. The
    ids in it, and instants before it, must come back exactly. `exact_clocks` holds clocks to the
    millisecond, for a transcript that only reads.
    """

    def __init__(self, stored: str = "", stopped_ms: int = 0, *, exact_clocks: bool = False):
        self._stored = stored
        self._stopped_ms = stopped_ms
        self._slack_ms = 0 if exact_clocks else READING_SLACK_MS
        self._todays: dict[str, str] = {}

    def translated(self, value: Any) -> Any:
        """The value with today's ids, tokens and guests' names in place of the release's."""
        if isinstance(value, dict):
            return {self.translated(key): self.translated(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.translated(inner) for inner in value]
        if isinstance(value, str) and self._todays:
            longest_first = sorted(self._todays, key=len, reverse=True)
            pattern = "|".join(map(re.escape, longest_first))
            return re.sub(pattern, lambda found: self._todays[found[0]], value)
        return value

    def differences(
        self, old: Any, new: Any, varies: Collection[str] = (), among: Collection[str] = ()
    ) -> list[str]:
        """What `new` has lost or changed, each as a path and an explanation.

        Under a key in `varies` only the shape counts. A list under a key in `among` may have
        gained items, and may be in any order.
        """
        return list(self._compare(old, new, "answer", "", varies, among))

    def _compare(
        self,
        old: Any,
        new: Any,
        path: str,
        key: str,
        varies: Collection[str],
        among: Collection[str],
    ) -> Iterator[str]:
        if key in varies:
            yield from _compare_shapes(old, new, path)
        elif _kind(old) != _kind(new):
            yield f"{path}: was {old!r}, is {new!r}"
        elif isinstance(old, dict):
            if old.get("kind") == "guest":
                self._learn(old.get("name"), new.get("name"))
            for name in sorted(old.keys() & OPAQUE):
                self._learn(old[name], new.get(name))
            for name, inner in old.items():
                if (todays := self.translated(name)) not in new:
                    yield f"{path}.{name}: is gone"
                else:
                    yield from self._compare(
                        inner, new[todays], f"{path}.{name}", name, varies, among
                    )
        elif isinstance(old, list) and key in among:
            for item in old:
                if all(self.differences(item, other, varies, among) for other in new):
                    yield f"{path}: no longer has {item!r}"
        elif isinstance(old, list) and len(old) != len(new):
            yield f"{path}: had {len(old)} items, has {len(new)}"
        elif isinstance(old, list):
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from self._compare(pair[0], pair[1], f"{path}.{index}", "", varies, among)
        elif not self._same(old, new, key):
            yield f"{path}: was {self.translated(old)!r}, is {new!r}"

    def _learn(self, old: Any, new: Any) -> None:
        made_up = isinstance(old, str) and old not in self._stored and old != "computer"
        if made_up and isinstance(new, str) and new:
            self._todays.setdefault(old, new)

    def _same(self, old: Any, new: Any, key: str) -> bool:
        if key in UNPROMISED or old is None:
            return True
        if key in READINGS:
            return bool(abs(old - new) <= self._slack_ms)
        if isinstance(old, float):
            # A rating's deviation grows a little with every moment.
            return math.isclose(old, new, rel_tol=1e-3)
        if isinstance(old, str) and INSTANT.fullmatch(old) and INSTANT.fullmatch(new):
            then, now = (datetime.fromisoformat(text).timestamp() for text in (old, new))
            return abs(then - now) <= (INSTANT_SLACK_S if then * 1000 > self._stopped_ms else 0)
        return bool(self.translated(old) == new)


def _kind(value: Any) -> type:
    return float if type(value) is int else type(value)


def _compare_shapes(old: Any, new: Any, path: str) -> Iterator[str]:
    if old is None or new is None:
        return
    if _kind(old) != _kind(new):
        yield f"{path}: was {old!r}, is {new!r}"
    elif isinstance(old, dict):
        for name, inner in old.items():
            if name in new:
                yield from _compare_shapes(inner, new[name], f"{path}.{name}")
            else:
                yield f"{path}.{name}: is gone"
    elif isinstance(old, list) and old and new:
        yield from _compare_shapes(old[0], new[0], f"{path}.0")
