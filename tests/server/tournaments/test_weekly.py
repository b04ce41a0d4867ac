from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from jare_server.tournaments.weekly import next_start


def starts(first, zone, weeks):
    at = first_at = round(first.replace(tzinfo=ZoneInfo(zone)).timestamp() * 1000)
    for _ in range(weeks):
        at = next_start(first_at, zone, at)
        yield datetime.fromtimestamp(at / 1000, ZoneInfo(zone)).replace(tzinfo=None)


@pytest.mark.parametrize(
    "zone", ["Europe/London", "America/Chicago", "Africa/Mogadishu", "Australia/Lord_Howe"]
)
def test_a_weekly_arena_keeps_its_local_hour_through_two_years(zone):
    first = datetime(2027, 1, 8, 19, 30)
    assert list(starts(first, zone, 104)) == [first + timedelta(weeks=n) for n in range(1, 105)]


def test_an_hour_that_is_skipped_moves_only_that_week():
    found = starts(datetime(2027, 3, 21, 1, 30), "Europe/London", 2)
    assert list(found) == [datetime(2027, 3, 28, 2, 30), datetime(2027, 4, 4, 1, 30)]


def test_weeks_that_passed_while_the_site_was_down_are_skipped():
    week = 7 * 86_400_000
    assert next_start(0, "UTC", 5 * week + 1) == 6 * week
