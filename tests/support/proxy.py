"""nginx, running deploy/nginx.conf with nothing changed but its addresses."""

import grp
import os
import pwd
import socket
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.support.node import answers_ok
from tests.support.programs import NGINX
from tests.support.service import HOST, Service

CONFIGURATION = Path(__file__).parents[2] / "deploy/nginx.conf"


def has_ipv6() -> bool:
    """Whether this machine has the IPv6 loopback address, which some containers lack."""
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class Proxy(Service):
    """`ports` has the local port that stands in for each `address:port` in the configuration.

    `local` is the text of a file in deploy/local/.
    """

    def __init__(self, ports: Mapping[str, int], *, local: str = "") -> None:
        self._program = NGINX.path()
        super().__init__()
        self.url = f"http://{HOST}:{self.port}"
        text = CONFIGURATION.read_text().replace("listen 8080;", f"listen {HOST}:{self.port};")
        text = text.replace("listen [::]:8080;", "@ipv6")
        for address, port in ports.items():
            text = text.replace(f"server {address} ", f"server {HOST}:{port} ")
        for line in map(str.strip, text.splitlines()):
            if line.startswith(("server ", "listen ")) and line[-1] == ";" and HOST not in line:
                self.close()
                raise ValueError(f"Nothing local stands in for `{line}`")
        text = text.replace("@ipv6", f"listen [::1]:{self.port};" if has_ipv6() else "")
        (self.folder / "nginx.conf").write_text(text)
        (self.folder / "local").mkdir()
        (self.folder / "local/test.conf").write_text(local)
        self._options = ["-e", "stderr", "-p", f"{self.folder}/", "-c", "nginx.conf"]
        if os.geteuid() == 0:
            # Its workers give up root, for a group that not every build guesses rightly.
            group = grp.getgrgid(pwd.getpwnam("nobody").pw_gid).gr_name
            self._options += ["-g", f"user nobody {group};"]
            self.folder.chmod(0o711)  # they keep large bodies in here

    def is_ready(self) -> bool:
        return answers_ok(self.port, "/healthz")

    def _command(self) -> Sequence[str | Path]:
        return [self._program, *self._options]
