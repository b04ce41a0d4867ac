"""Lowers the priority of a process that works for the node, so that games come first."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_AUTOGROUP = Path("/proc/self/autogroup")
# Linux lets ordinary users, all together, set one autogroup's niceness in this time.
RETRY_S = 0.1
ATTEMPTS = 50


def lower_priority(niceness: int) -> None:
    """For a child process, before it starts any thread.

    Many Linux systems share the CPU between sessions first (`autogroup` in sched(7)). Niceness
    alone then gives way to no other session, such as PostgreSQL's, and the child's work counts
    against the node's share. So the child also takes a session of its own, of the same niceness.
    """
    if sys.platform == "win32":
        return
    os.nice(niceness)
    if os.access(_AUTOGROUP, os.W_OK):
        # It is refused to a process that leads its group, as when it is run from a shell.
        with suppress(OSError):
            os.setsid()
            _set_autogroup(niceness)


def _set_autogroup(niceness: int) -> None:
    for _ in range(ATTEMPTS):
        with suppress(BlockingIOError):
            _AUTOGROUP.write_text(str(niceness))
            return
        time.sleep(RETRY_S)
