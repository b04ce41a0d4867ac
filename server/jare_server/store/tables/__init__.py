"""The schema. A change here needs a revision in migrations/, which a test holds equal to it."""

from . import accounts, games, lobby, nodes, study
from .base import metadata

__all__ = ["accounts", "games", "lobby", "metadata", "nodes", "study"]
