"""Tokens, recovery codes and passwords: making them, and the forms in which they are stored."""

import asyncio
import hashlib
import re
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2.exceptions import VerificationError

from jare_server.errors import Refused
from jare_server.runtime.priority import lower_thread_priority
from jare_server.runtime.turns import Turns

from .limits import AccountLimits
from .names import name_key

MIN_PASSWORD_LENGTH = 8
MAX_HASHES_WAITING = 400
# As for a search: moves come first, but somebody is waiting.
NICENESS = 10

# No 0, 1, I, L or O, which are misread on paper.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_Result = TypeVar("_Result")


def digest(secret: str) -> str:
    """Enough for a secret of our own making, which is too random to be guessed at any speed."""
    return hashlib.sha256(secret.encode()).hexdigest()


def new_token() -> str:
    """The prefix keeps a token from starting with a dash, which a command line reads as a flag."""
    return f"jare_{secrets.token_urlsafe(32)}"


def new_code() -> str:
    """99 random bits, in a form to write down."""
    return "-".join("".join(secrets.choice(_CODE_ALPHABET) for _ in range(4)) for _ in range(5))


def code_digest(code: str) -> str:
    """The same whatever the case, spacing and dashes with which the code is typed."""
    return digest(re.sub(r"[^0-9A-Z]", "", code.upper()))


def check_strength(password: str, name: str) -> None:
    if len(password) < MIN_PASSWORD_LENGTH:
        message = f"A password has at least {MIN_PASSWORD_LENGTH} characters."
        raise Refused("weak_password", message, cause="password_short")
    if name_key(password) == name_key(name):
        raise Refused("weak_password", "A password cannot be your name.", cause="password_is_name")


class Passwords:
    """Hashes off the event loop, and refuses when too many are waiting."""

    def __init__(self, limits: AccountLimits) -> None:
        self._limits = limits
        # One hash at a time leaves a core for the games, on the smallest machine that we plan for.
        self._turns = Turns("passwords")
        self._thread = ThreadPoolExecutor(1, "passwords", lower_thread_priority, (NICENESS,))

    async def hash(self, password: str) -> str:
        return await self._run(lambda: self._limits.password_hasher.hash(_normal(password)))

    async def matches(self, password: str, stored: str | None) -> bool:
        """Takes as long when nothing is stored, so that timing does not tell which names exist."""
        if stored is None:
            await self.hash(password)
            return False
        try:
            return await self._run(
                lambda: self._limits.password_hasher.verify(stored, _normal(password))
            )
        except VerificationError:
            return False

    async def _run(self, work: Callable[[], _Result]) -> _Result:
        async with self._turns.turn(MAX_HASHES_WAITING):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)


def _normal(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)
