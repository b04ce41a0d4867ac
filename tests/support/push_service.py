"""A push service on loopback. It checks each request's signature, and decrypts it as a browser."""

import asyncio
import json
import os
import ssl
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from typing import NamedTuple

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.certificate import make_certificate
from tests.support.service import HOST
from tests.support.waiting import eventually

SILENCE, HANG_UP = "silence", "hang up"


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Push(NamedTuple):
    """`message` is None for an empty body. `key` signed `claims`."""

    headers: dict
    message: dict | None
    key: str
    claims: dict


class Device:
    """Its next requests get the `answers`: a status, one with headers, `SILENCE` or `HANG_UP`."""

    def __init__(self, endpoint, answers):
        self.answers = list(answers)
        self._requests = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": self._public, "auth": self._auth}
        self.subscription = {
            "endpoint": endpoint,
            "keys": {
                name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()
            },
        }

    async def subscribe(self, client, **options):
        await client.call("PUT", "/api/me/push", json=self.subscription | options)
        return self

    @property
    def pushes(self):
        return [self._opened(*request) for request in self._requests]

    @property
    def texts(self):
        return [push.message["text"] for push in self.pushes]

    async def wait_for(self, count):
        await eventually(lambda: len(self._requests) >= count)
        return self.pushes

    def take(self, headers, body):
        self._requests.append((headers, body))
        return self.answers.pop(0) if self.answers else 201

    def _opened(self, headers, body):
        scheme, _, rest = headers["authorization"].partition(" ")
        assert scheme == "vapid"
        signed = dict(part.strip().split("=") for part in rest.split(","))
        signer = point(urlsafe_b64decode(signed["k"] + "=="))
        claims = jwt.decode(signed["t"], signer, ["ES256"], audience=f"https://{HOST}")
        return Push(headers, self._decrypted(body) if body else None, signed["k"], claims)

    def _decrypted(self, body):
        """RFC 8291, section 3.4."""
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


class PushService:
    def __init__(self):
        self.host = self.other_host = ""
        self._devices = {}
        self.writers = []

    def device(self, *answers, host=None):
        path = f"/send/{len(self._devices)}"
        self._devices[path] = Device(f"https://{host or self.host}{path}", answers)
        return self._devices[path]

    async def serve(self, reader, writer):
        self.writers.append(writer)
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
                headers = {n.lower(): value for n, value in (line.split(": ", 1) for line in lines)}
                body = await reader.readexactly(int(headers.get("content-length", 0)))
                answer = self._devices[first.split()[1]].take(headers, body)
                if answer == HANG_UP:
                    break
                if answer != SILENCE:
                    status, *extra = answer if isinstance(answer, tuple) else (answer,)
                    head = (f"HTTP/1.1 {status} Answer", "Content-Length: 0", *extra, "", "")
                    writer.write("\r\n".join(head).encode())
        writer.transport.abort()


@pytest.fixture
async def push_service(tmp_path, monkeypatch):
    """Give its `host` to a site as `push_services`, so that the site can reach no other.

    To a site, its `other_host` is a second service.
    """
    certificate, key = make_certificate(tmp_path, "push")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("no_proxy", HOST)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    service = PushService()
    one, two = [await asyncio.start_server(service.serve, HOST, 0, ssl=context) for _ in range(2)]
    async with one, two:
        service.host, service.other_host = [
            f"{HOST}:{server.sockets[0].getsockname()[1]}" for server in (one, two)
        ]
        yield service
        for writer in service.writers:
            writer.transport.abort()
