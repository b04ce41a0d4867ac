import pytest

from tests.support.site import usual_limits


@pytest.fixture
def limits():
    """Tournaments that step quickly, and pair again with no rest."""
    quick = usual_limits()
    own = quick.tournaments
    own.arena_step_ms, own.league_step_ms, own.rest_ms, own.feed_s = 50, 200, 0, 0.05
    own.poll_s, own.repeat_wait_ms = 0.1, 0
    return quick
