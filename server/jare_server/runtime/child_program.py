"""What a `ChildProcess` runs: it makes the calls on standard input until that is closed."""

import pickle
import signal
import struct
import sys
import traceback
from contextlib import suppress

from .priority import lower_priority

HEADER = struct.Struct("!Q")


def framed(data: bytes) -> bytes:
    """A message for either direction: its length, and then itself."""
    return HEADER.pack(len(data)) + data


def _answer(request: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(request)(), None))
    except Exception as error:
        # A traceback does not pickle, and the node's log would not show where a bug is.
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


def main() -> None:
    # Ctrl+C reaches the whole process group, and it is the server's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority(int(sys.argv[1]))
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with suppress(BrokenPipeError):
        while header := requests.read(HEADER.size):
            answers.write(framed(_answer(requests.read(*HEADER.unpack(header)))))
            answers.flush()


if __name__ == "__main__":
    main()
