"""Lowers the priority of a process or thread that works for the node, so that games come first.

Niceness only shares out the CPU over time. A move must also get a core at once, several times
over: in the node, in the database, and in the node again. The rest here sees to that, on Linux.
"""

import ctypes
import os
import platform
import signal
import struct
import sys
import time
from contextlib import suppress
from pathlib import Path

# Linux 6.12 and later let a thread with a shorter time slice interrupt one with a longer.
SLICE_NS = 10_000_000
# The number of sched_setattr(2) in a 64-bit process. Neither Python nor most C libraries wrap it.
_SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}
_SCHED_ATTR = struct.Struct("=IIQiIQQQ")
_PR_SET_PDEATHSIG = 1

_AUTOGROUP = Path("/proc/self/autogroup")
# Linux lets ordinary users, all together, set one autogroup's niceness in this time.
RETRY_S = 0.1
ATTEMPTS = 50


def lower_thread_priority(niceness: int) -> None:
    """Also makes the thread easy to interrupt, and keeps it off the first of several cores.

    Only on Linux has each thread a priority of its own, so elsewhere this does nothing.
    """
    if sys.platform != "linux":
        return
    niceness = os.nice(niceness)
    cores = sorted(os.sched_getaffinity(0))
    with suppress(PermissionError):
        os.sched_setaffinity(0, cores[1:] or cores)
    if sys.maxsize > 2**32 and (call := _SCHED_SETATTR.get(platform.machine())):
        attributes = _SCHED_ATTR.pack(
            _SCHED_ATTR.size, os.SCHED_OTHER, 0, niceness, 0, SLICE_NS, 0, 0
        )
        ctypes.CDLL(None).syscall(call, 0, attributes, 0)


def lower_priority(niceness: int) -> None:
    """For a child process, before it starts any thread.

    Many Linux systems share the CPU between sessions first (`autogroup` in sched(7)). Niceness
    alone then gives way to no other session, such as PostgreSQL's, and the child's work counts
    against the node's share. So the child also takes a session of its own, of the same niceness.
    A signal to the node's process group then misses it, so the kernel ends it when the node dies.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
        lower_thread_priority(niceness)
        if os.access(_AUTOGROUP, os.W_OK):
            # It is refused to a process that leads its group, as when it is run from a shell.
            with suppress(OSError):
                os.setsid()
                _set_autogroup(niceness)
    elif sys.platform != "win32":
        os.nice(niceness)


def _set_autogroup(niceness: int) -> None:
    for _ in range(ATTEMPTS):
        with suppress(BlockingIOError):
            _AUTOGROUP.write_text(str(niceness))
            return
        time.sleep(RETRY_S)
