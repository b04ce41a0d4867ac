"""Drives any engine process that speaks the text protocol. Its calls block; it needs no Numba."""

import contextlib
import os
import queue
import re
import shlex
import shutil
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from jare_engine import Position

# An engine's first start may have to compile it.
START_TIMEOUT_S = 120.0
GRACE_S = 10.0
UNTIMED_TIMEOUT_S = 600.0
QUIT_TIMEOUT_S = 2.0
MAX_LINE_CHARS = 4_096
MAX_UNREAD_LINES = 64
_ANSWERS = ("id", "uciok", "readyok", "bestmove")
_REFUSAL = ["info", "string", "refused:"]
# Quoted text, or a backslash with the sign that it escapes; failing those, a lone backslash.
_BACKSLASHES = re.compile(r"""('[^']*'|"(?:\\.|[^"\\])*"|\\[^\w.])|\\""")


class EngineError(Exception):
    """The engine did not start, died, fell silent or refused a line. Its process is ended."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """How far to think: the arguments of `go`."""

    movetime_ms: int | None = None
    nodes: int | None = None
    depth: int | None = None
    white_ms: int | None = None
    black_ms: int | None = None
    white_increment_ms: int | None = None
    black_increment_ms: int | None = None


GO_WORDS = {
    "movetime": "movetime_ms",
    "nodes": "nodes",
    "depth": "depth",
    "wtime": "white_ms",
    "btime": "black_ms",
    "winc": "white_increment_ms",
    "binc": "black_increment_ms",
}


def split_command(command: str, *, windows: bool = os.name == "nt") -> list[str]:
    """A command line as a program and its arguments. Raises ValueError for an unclosed quote.

    The path of a program is taken whole, even with spaces or quotes in it. Anything else is split
    as a POSIX shell would, except that a backslash stays where it separates folders: always on
    Windows, and elsewhere before a letter, a digit, an underscore or a dot.
    """
    if shutil.which(command):
        return [command]
    if not windows:
        return shlex.split(_BACKSLASHES.sub(lambda found: found[1] or 2 * found[0], command))
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    return list(words)


class EngineClient:
    """A running engine. Close it, or use it in a `with` block.

    `grace_s` is how long the engine may overstay its time for a move before it counts as silent.
    """

    def __init__(
        self,
        command: str | Sequence[str],
        options: Mapping[str, str] | None = None,
        *,
        grace_s: float = GRACE_S,
    ) -> None:
        self._grace_s = grace_s
        try:
            words = split_command(command) if isinstance(command, str) else list(command)
            if not words:
                raise ValueError("the command is empty")
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except (OSError, ValueError) as error:
            # Neither part is a repr, which would show a path's backslashes doubled.
            cause = error.strerror if isinstance(error, OSError) else error
            raise EngineError(f"cannot start the engine '{command}': {cause}") from error
        self.name = shlex.join(words)
        self._variant = ""
        # When full, the oldest line goes: the engine has been answering unasked.
        self._answers: queue.Queue[list[str]] = queue.Queue(MAX_UNREAD_LINES)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self._send("uci")
        self._await("uciok", START_TIMEOUT_S)
        for name, value in (options or {}).items():
            self._send(f"setoption name {name} value {value}")
        self._synchronise()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def new_game(self) -> None:
        """Tell the engine to forget what it has searched."""
        self._send("ucinewgame")
        self._synchronise()

    def best_move(self, start: Position, moves: Sequence[str], limits: Limits) -> str | None:
        """The engine's answer after `moves`, unchecked; None if it says that it has no move."""
        if start.variant.id != self._variant:
            self._variant = start.variant.id
            self._send(f"setoption name Variant value {self._variant}")
            self._synchronise()
        origin = "startpos" if start == Position.start(start.variant) else f"fen {start}"
        self._send(" ".join(["position", origin, *(["moves", *moves] if moves else [])]))
        given = {word: getattr(limits, field) for word, field in GO_WORDS.items()}
        self._send(" ".join(["go", *(f"{w} {n}" for w, n in given.items() if n is not None)]))
        allowed_ms = limits.movetime_ms or max(limits.white_ms or 0, limits.black_ms or 0)
        timeout_s = allowed_ms / 1000 + self._grace_s if allowed_ms else UNTIMED_TIMEOUT_S
        answer = self._await("bestmove", timeout_s)
        return None if answer[1:2] in ([], ["none"], ["(none)"]) else answer[1]

    def stop(self) -> None:
        """From another thread: have the engine answer now."""
        self._send("stop")

    def close(self) -> None:
        """End the process, if it still runs. A call that is waiting for it raises EngineError."""
        assert self._process.stdin
        self._send("quit")
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(QUIT_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._reader.join(QUIT_TIMEOUT_S)

    def _synchronise(self) -> None:
        self._send("isready")
        self._await("readyok", START_TIMEOUT_S)

    def _send(self, line: str) -> None:
        assert self._process.stdin
        # A dead engine is reported by whoever next waits for its answer.
        with contextlib.suppress(OSError, ValueError):
            self._process.stdin.write(line + "\n")
            self._process.stdin.flush()

    def _await(self, word: str, timeout_s: float) -> list[str]:
        deadline_s = time.monotonic() + timeout_s
        while True:
            try:
                words = self._answers.get(timeout=max(0.0, deadline_s - time.monotonic()))
            except queue.Empty:
                self.close()
                raise EngineError(f"{self.name} sent no {word} in {timeout_s:.0f} s") from None
            if not words:
                self.close()
                self._keep([])  # For any later call.
                code = self._process.returncode
                raise EngineError(f"{self.name} exited with code {code} before sending {word}")
            if words[:3] == _REFUSAL:
                self.close()
                raise EngineError(f"{self.name} {' '.join(words[2:])}")
            if words[:2] == ["id", "name"] and words[2:]:
                self.name = " ".join(words[2:])
            if words[0] == word:
                return words

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(MAX_LINE_CHARS):
                if (words := line.split()) and (words[0] in _ANSWERS or words[:3] == _REFUSAL):
                    self._keep(words)
        self._keep([])

    def _keep(self, words: list[str]) -> None:
        if self._answers.full():
            with contextlib.suppress(queue.Empty):
                self._answers.get_nowait()
        self._answers.put(words)
