"""Gets a message to every socket of some players, on any node, once, with or without the bus."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import msgspec
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.bus import Bus
from jare_server.protocol.shapes import Message
from jare_server.store import letters
from jare_server.store.database import Database

from ..heartbeat import Heartbeat
from ..hub import Hub, encode
from ..ids import new_id

# How far back a node looks for letters that it missed. It remembers them for twice as long.
FRESH_MS = 8_000

_CHANNEL = "letters"


class _Letter(msgspec.Struct, array_like=True):
    id: str
    sent_at: int
    to: list[str]
    messages: list[str]


_decode = msgspec.json.Decoder(_Letter).decode


class Mailing:
    """A transaction, and the messages that stand or fall with it."""

    def __init__(self, connection: AsyncConnection, now: int) -> None:
        self.connection = connection
        self.now = now
        self.letters: list[_Letter] = []

    async def tell(self, player_ids: Iterable[str], *messages: Message) -> None:
        texts = [encode(message).decode() for message in messages]
        letter = _Letter(new_id(), self.now, sorted(set(player_ids)), texts)
        await letters.add(self.connection, letter.id, letter.sent_at, encode(letter))
        self.letters.append(letter)


class Courier:
    def __init__(self, database: Database, bus: Bus, heartbeat: Heartbeat, hub: Hub) -> None:
        self._database = database
        self._bus = bus
        self._heartbeat = heartbeat
        self._hub = hub
        self._delivered: dict[str, int] = {}
        bus.subscribe(_CHANNEL, lambda data: self._deliver(_decode(data)))

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Mailing]:
        """Commits on leaving, and only then sends."""
        async with self._database.write() as connection:
            mailing = Mailing(connection, self._heartbeat.now())
            yield mailing
        for letter in mailing.letters:
            self._deliver(letter)
            self._bus.publish(_CHANNEL, encode(letter))

    async def collect(self) -> None:
        """Delivers what the bus did not bring."""
        now = self._heartbeat.now()
        self._delivered = {
            letter: at for letter, at in self._delivered.items() if now - at < 2 * FRESH_MS
        }
        if self._hub.players and self._heartbeat.peers:
            async with self._database.read() as connection:
                recent = await letters.since(connection, now - FRESH_MS)
            for data in recent:
                self._deliver(_decode(data))

    def _deliver(self, letter: _Letter) -> None:
        # One that is older may have been delivered and forgotten.
        if letter.id in self._delivered or self._heartbeat.now() - letter.sent_at >= 2 * FRESH_MS:
            return
        self._delivered[letter.id] = letter.sent_at
        for player_id in letter.to:
            for client in self._hub.players.get(player_id, ()):
                for message in letter.messages:
                    client.send(message.encode())
