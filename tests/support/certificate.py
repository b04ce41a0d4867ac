"""A self-signed TLS certificate for the loopback address."""

import os
import pwd
import subprocess
from pathlib import Path

from tests.support.programs import OPENSSL
from tests.support.service import HOST


def make_certificate(folder: Path, name: str = "server") -> tuple[Path, Path]:
    """Writes a certificate and its key, which a server that has given up root can read."""
    certificate, key = folder / f"{name}.crt", folder / f"{name}.key"
    subprocess.run(
        [
            *(OPENSSL.path(), "req", "-x509", "-nodes", "-days", "2", "-subj", f"/CN={name}"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
            *("-addext", f"subjectAltName=IP:{HOST}", "-out", certificate, "-keyout", key),
        ],
        check=True,
        capture_output=True,
    )
    key.chmod(0o600)
    if os.geteuid() == 0:
        os.chown(key, pwd.getpwnam("nobody").pw_uid, -1)
    return certificate, key
