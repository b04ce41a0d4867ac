"""Turns a player's state into a message that has only what a socket lacks."""

from hashlib import blake2b
from typing import Any

import msgspec

from .messages import PlayerState

Parts = dict[str, dict[str, Any]]
"""Each part's things, by their ids. A part with none may be left out."""


def version_of(parts: Parts) -> str:
    """The same on every node for the same state, so a client may reconnect to any of them."""
    return blake2b(msgspec.json.encode(parts, order="sorted"), digest_size=8).hexdigest()


def whole(parts: Parts, version: str) -> PlayerState:
    lists: dict[str, Any] = {name: list(things.values()) for name, things in parts.items()}
    return PlayerState(version, whole=True, **lists)


def changes(old: Parts, new: Parts, version: str) -> PlayerState:
    changed: dict[str, Any] = {
        name: [thing for key, thing in things.items() if old.get(name, {}).get(key) != thing]
        for name, things in new.items()
    }
    gone = {
        name: keys
        for name, things in old.items()
        if (keys := [key for key in things if key not in new.get(name, {})])
    }
    return PlayerState(version, gone=gone, **changed)
