"""The waits that are earned by quitting games with strangers, and by being declined."""

from collections.abc import Sequence

from jare_server.vocabulary import MINUTE_MS

REMEMBERED_MS = 60 * MINUTE_MS
FORGIVEN = 2
FIRST_WAIT_MS = MINUTE_MS
LONGEST_WAIT_MS = 15 * MINUTE_MS
LONGEST_DECLINE_WAIT_MS = 60 * MINUTE_MS


def cooldown_ms(quit_at: Sequence[int], now: int) -> int:
    """How much longer a player who quit games at these times must wait before seeking."""
    recent = [at for at in quit_at if now - at < REMEMBERED_MS]
    if len(recent) <= FORGIVEN:
        return 0
    wait_ms = min(LONGEST_WAIT_MS, FIRST_WAIT_MS << (len(recent) - FORGIVEN - 1))
    return max(0, max(recent) + wait_ms - now)


def decline_wait_ms(declined_at: Sequence[int], now: int) -> int:
    """How much longer a player must wait to challenge one who declined them at these times."""
    if not declined_at:
        return 0
    wait_ms = min(LONGEST_DECLINE_WAIT_MS, FIRST_WAIT_MS << (len(declined_at) - 1))
    return max(0, max(declined_at) + wait_ms - now)
