"""Pages of a table with `created_at` and `id`. A cursor is those two of a page's last row."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Select, Table, or_, select

CURSOR_PATTERN = r"^[0-9]{1,15}\.[A-Za-z0-9]{1,64}$"


def newest_first(table: Table, limit: int, before: str | None) -> Select[*tuple[Any, ...]]:
    query = select(table).order_by(table.c.created_at.desc(), table.c.id.desc()).limit(limit)
    if before is None:
        return query
    time, _, id = before.partition(".")
    created_at = table.c.created_at
    return query.where(created_at <= int(time), or_(created_at < int(time), table.c.id < id))


def next_cursor(rows: Sequence[Any], limit: int) -> str | None:
    """Given one row more than a page holds, if there is one."""
    return f"{rows[limit - 1].created_at}.{rows[limit - 1].id}" if len(rows) > limit else None
