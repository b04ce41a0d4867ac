"""How a command hears that it should stop."""

import asyncio
import signal
import threading
from collections.abc import Callable


def when_told_to_stop(stop: Callable[[], object]) -> None:
    """Has the running loop call `stop` on Ctrl+C, SIGTERM or the loss of the terminal."""
    if threading.current_thread() is not threading.main_thread():
        return  # only that thread may handle signals
    loop, numbers = asyncio.get_running_loop(), [signal.SIGINT, signal.SIGTERM]
    # Windows has no SIGHUP, and `nohup` means for it to stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
