"""Caddy, running deploy/Caddyfile with nothing changed but its addresses and its authority."""

import socket
import ssl
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tests.support.programs import CADDY
from tests.support.service import HOST, Service, reserve_port

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


class Caddy(Service):
    """Serves `https://localhost` on a free port, in front of the node on `node_port`."""

    def __init__(self, node_port: int) -> None:
        self._program = CADDY.path()
        super().__init__()
        self._plain_claim = reserve_port()
        self.plain_port: int = self._plain_claim.getsockname()[1]
        self.url = f"https://localhost:{self.port}"
        options = f"""{{
            admin off
            local_certs
            skip_install_trust
            default_bind {HOST}
            http_port {self.plain_port}
            https_port {self.port}
            servers {{
                protocols h1 h2
            }}
        }}
        """
        site = CADDYFILE.read_text()
        for ours, local in (
            ("jare.example.org", "localhost"),
            (f"{HOST}:8000", f"{HOST}:{node_port}"),
        ):
            if ours not in site:
                self.close()
                raise ValueError(f"The Caddyfile no longer names {ours}")
            site = site.replace(ours, local)
        (self.folder / "Caddyfile").write_text(options + site)

    def trust(self) -> ssl.SSLContext:
        """A context that accepts only what this Caddy's own authority has signed."""
        root = self.folder / "caddy/pki/authorities/local/root.crt"
        return ssl.create_default_context(cafile=root)

    def is_ready(self) -> bool:
        try:
            with socket.create_connection((HOST, self.port), timeout=5) as plain:
                self.trust().wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True

    def close(self) -> None:
        super().close()
        self._plain_claim.close()

    def _command(self) -> Sequence[str | Path]:
        return [self._program, "run", "--config", "Caddyfile"]

    def _process_options(self) -> dict[str, Any]:
        folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        return {"env": dict.fromkeys(folders, str(self.folder))}
