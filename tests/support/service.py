"""A real server process on a loopback port, which cannot outlive whoever started it."""

import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

HOST = "127.0.0.1"
# Below every system's ephemeral range, so no outgoing connection takes a stopped server's port.
PORTS = range(20_000, 32_000)
START_TIMEOUT_S = 60.0
STOP_TIMEOUT_S = 30.0


def reserve_port() -> socket.socket:
    """Claim a free TCP port against other test processes until the returned socket is closed.

    The claim is the UDP port of the same number, which leaves the TCP port for the server.
    """
    for _ in range(100):
        address = (HOST, secrets.choice(PORTS))
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(address)
            with socket.socket() as probe:
                probe.bind(address)
        except OSError:
            claim.close()
        else:
            return claim
    raise RuntimeError(f"No free port from {PORTS.start} to {PORTS.stop}")


class Service(ABC):
    """Use it in a `with` block, or call `start` and in the end `close`.

    Methods block until they have taken effect. Where an event loop has to keep running
    meanwhile, call them through `asyncio.to_thread`.
    """

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self._claim = reserve_port()
        self.port: int = self._claim.getsockname()[1]
        self.folder = Path(tempfile.mkdtemp(prefix=f"jare-{type(self).__name__.lower()}-"))
        self.log_path = self.folder / "output.log"
        self.log_path.touch()
        self._process: subprocess.Popen[bytes] | None = None
        # It leads the server's process group and ends the group when its input closes, which
        # also happens if this process is killed.
        self._reaper = subprocess.Popen(
            ["sh", "-c", "trap '' HUP; read -r _; kill -s KILL 0"],
            stdin=subprocess.PIPE,
            process_group=0,
        )

    @abstractmethod
    def _command(self) -> Sequence[str | Path]: ...

    @abstractmethod
    def is_ready(self) -> bool: ...

    def _process_options(self) -> dict[str, Any]:
        return {}

    @property
    def process(self) -> subprocess.Popen[bytes]:
        if self._process is None:
            raise RuntimeError(f"{self} was never started")
        return self._process

    @property
    def pid(self) -> int:
        return self.process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def log(self) -> str:
        """All that the server has printed, over all its runs."""
        return self.log_path.read_text(errors="replace")

    def start(self, *, wait: bool = True) -> Self:
        if self.running:
            raise RuntimeError(f"{self} is already running")
        with self.log_path.open("ab") as log:
            self._process = subprocess.Popen(
                self._command(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=self._reaper.pid,
                **self._process_options(),
            )
        if wait:
            self.wait_ready()
        return self

    def wait_ready(self, timeout_s: float = START_TIMEOUT_S) -> None:
        deadline = time.monotonic() + timeout_s
        while not self.is_ready():
            if not self.running:
                raise RuntimeError(f"{self} exited with {self.process.returncode}:\n{self.log()}")
            if time.monotonic() > deadline:
                raise TimeoutError(f"{self} was not ready after {timeout_s} s:\n{self.log()}")
            time.sleep(0.03)

    def stop(self) -> int:
        """Ask the server to shut down, and return its exit status."""
        self.process.send_signal(self.stop_signal)
        self.thaw()
        return self.process.wait(STOP_TIMEOUT_S)

    def kill(self) -> None:
        """`kill -9` the main process."""
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        """Start again on the same port and data, after stopping if still running."""
        if self.running:
            self.stop()
        self.start()

    def freeze(self) -> None:
        self._signal_family(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal_family(signal.SIGCONT)

    def close(self) -> None:
        """End the server and all that it started, and delete its folder."""
        self._signal_family(signal.SIGKILL)
        self._reaper.communicate()
        if self._process is not None:
            self._process.wait()
        self._claim.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _signal_family(self, number: signal.Signals) -> list[psutil.Process]:
        if not self.running:
            return []
        family = []
        with suppress(psutil.NoSuchProcess):
            main = psutil.Process(self.pid)
            family = [main, *main.children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.send_signal(number)
        return family

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"{type(self).__name__} on port {self.port}"
