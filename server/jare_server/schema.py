"""The whole schema. A change to it needs a revision in migrations/, which a test holds equal."""

from .features import import_each
from .runtime.tables import metadata

__all__ = ["metadata"]

import_each("tables")
