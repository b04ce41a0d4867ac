"""When a weekly arena comes round again."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from jare_server.vocabulary import DAY_MS, epoch_ms


def next_start(first_starts_at: int, zone: str, after: int) -> int:
    """The first time past `after` with the same weekday and local time as the first start.

    Weeks count from the first start, so an hour that daylight saving skips moves only that week,
    to an hour later. Of an hour that comes twice, the earlier is taken.
    """
    first = datetime.fromtimestamp(first_starts_at / 1000, ZoneInfo(zone))
    weeks = max(1, (after - first_starts_at) // (7 * DAY_MS))
    while (start := epoch_ms(first + timedelta(weeks=weeks))) <= after:
        weeks += 1
    return start
