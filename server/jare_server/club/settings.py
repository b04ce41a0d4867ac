"""Changing a club's settings, and a node's copy of them."""

import asyncio
import re
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.moderation import audit
from jare_server.moderation.audit import Actor
from jare_server.runtime.database import Database
from jare_server.runtime.formats import FIRST_FORMAT
from jare_server.runtime.heartbeat import LIVE_MS
from jare_server.runtime.heartbeat_queries import last_beats, site_time

from . import queries
from .limits import ClubLimits
from .messages import Club, ClubChange

# Control characters, and the marks that reverse the text around them.
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Each language has a second file, with "-rest" after its code.
_LANGUAGE_FILE = re.compile(r"(?!.*-rest-)([a-z]{2,3}(?:-[A-Za-z]+)?)-\w+\.json")


def one_line(field: str, text: str) -> str:
    line = " ".join(text.split())
    if _UNSEEN.search(line):
        raise Refused("bad_request", f"The {field} may not contain control characters.")
    return line


async def _check_every_node_asks_for_invitations(connection: AsyncConnection, now: int) -> None:
    """Reads the heartbeats itself, since `jare admin` runs without a node."""
    beats = (await last_beats(connection)).values()
    if any(beat.format == FIRST_FORMAT and now - beat.at < LIVE_MS for beat in beats):
        message = "A server of an older release would let anyone sign up. Finish the upgrade first."
        raise Refused("unavailable", message, cause="invitation_upgrading")


class ClubSettings:
    """Reads and changes the club's settings, and remembers those last read.

    `client` is the folder of the built client, which says what languages there are.
    """

    def __init__(self, database: Database, limits: ClubLimits, client: Path) -> None:
        self._database = database
        self._limits = limits
        self._client = client
        self._club = Club()
        self._known = asyncio.Event()

    async def read(self) -> Club:
        async with self._database.read() as connection:
            self._club = await queries.club(connection)
        self._known.set()
        return self._club

    async def last_read(self) -> Club:
        """For pages, which must be served even while the database is away."""
        if not self._known.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._known.wait(), self._limits.patience_s)
        return self._club

    async def change(self, actor: Actor, change: ClubChange) -> Club:
        wanted = {
            name: (one_line(name, value) or default) if isinstance(value, str) else value
            for name, default in asdict(Club()).items()
            if (value := getattr(change, name)) is not None
        }
        if language := wanted.get("language"):
            await asyncio.to_thread(self._check_language, language)
        async with self._database.write() as connection:
            before = asdict(await queries.club(connection))
            if new := {name: value for name, value in wanted.items() if value != before[name]}:
                now = await site_time(connection)
                if new.get("invitation_only"):
                    await _check_every_node_asks_for_invitations(connection, now)
                await queries.store(connection, new)
                detail = "; ".join(f"{name}: {value}" for name, value in new.items())
                await audit.record(connection, actor, "settings", now, detail=detail)
        return await self.read()

    def _check_language(self, language: str) -> None:
        matches = (_LANGUAGE_FILE.fullmatch(file.name) for file in self._client.glob("assets/*"))
        known = sorted({match[1] for match in matches if match})
        if language not in known:
            message = f"The site has no language {language!r}. It has: {', '.join(known)}."
            raise Refused("bad_request", message)
