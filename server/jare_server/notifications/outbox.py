"""Gets a message to every socket of some players, on any node, once, with or without the bus."""

from collections.abc import Iterable, Sequence
from functools import partial

import msgspec

from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import MINUTE_MS
from jare_server.web.hub import Hub, encode
from jare_server.web.messages import Message

from . import queries
from .state_watchers import StateWatchers

# How far back a node looks for letters that it missed. It remembers them for twice as long.
FRESH_MS = 8_000

_CHANNEL = "letters"


class _Letter(msgspec.Struct, array_like=True):
    id: str
    sent_at: int
    to: list[str]
    messages: list[str]
    # An older node does not say, and any of its letters may tell of a change.
    state_changed: bool = True


_decode = msgspec.json.Decoder(_Letter).decode


def _letter(
    transaction: Transaction, to: Iterable[str], messages: Iterable[Message], state_changed: bool
) -> _Letter:
    texts = [encode(message).decode() for message in messages]
    return _Letter(new_id(), transaction.now, sorted(set(to)), texts, state_changed)


class Outbox:
    """A batch of messages, called a letter, is stored in the transaction that causes it.

    The bus takes it to the other nodes, and they also poll the table for any that the bus lost.
    """

    def __init__(self, runtime: Runtime, hub: Hub) -> None:
        self._database = runtime.database
        self._bus = runtime.bus
        self._heartbeat = runtime.heartbeat
        self._hub = hub
        self._delivered: dict[str, int] = {}
        self._collected_at = 0
        self.state_watchers = StateWatchers()
        runtime.bus.subscribe(_CHANNEL, lambda data: self._deliver(_decode(data)))

    async def send(
        self,
        transaction: Transaction,
        player_ids: Iterable[str],
        *messages: Message,
        state_changed: bool = False,
    ) -> None:
        """Sends the messages, in order, to every socket of these players, once it commits."""
        await self._post(transaction, [_letter(transaction, player_ids, messages, state_changed)])

    async def send_each(
        self, transaction: Transaction, addressed: Iterable[tuple[Iterable[str], Message]]
    ) -> None:
        """As `send`, for many messages that each have their own players, in one statement."""
        await self._post(transaction, [_letter(transaction, to, [m], False) for to, m in addressed])

    async def state_changed(self, transaction: Transaction, player_ids: Iterable[str]) -> None:
        """Has every node send these players whatever is new in their state, once it commits."""
        await self.send(transaction, player_ids, state_changed=True)

    async def collect(self) -> None:
        """Delivers what the bus did not bring."""
        now = self._heartbeat.now()
        self._delivered = {
            letter: at for letter, at in self._delivered.items() if now - at < 2 * FRESH_MS
        }
        if self._hub.players and self._heartbeat.peers:
            async with self._database.read() as connection:
                recent = await queries.since(connection, now - FRESH_MS)
            for data in recent:
                self._deliver(_decode(data))
        if now - self._collected_at > FRESH_MS // 2:
            # The node was frozen or cut off, and letters may have gone by unseen.
            self.state_watchers.refresh(self.state_watchers.sockets)
        self._collected_at = now

    async def forget_old(self) -> None:
        async with self._database.write() as connection:
            await queries.forget_old(connection, self._heartbeat.now() - MINUTE_MS)

    async def _post(self, transaction: Transaction, posted: Sequence[_Letter]) -> None:
        encoded = {letter.id: encode(letter) for letter in posted}
        await queries.add(transaction.connection, transaction.now, encoded)
        for letter in posted:
            transaction.after_commit(partial(self._deliver, letter))
            transaction.after_commit(partial(self._bus.publish, _CHANNEL, encoded[letter.id]))

    def _deliver(self, letter: _Letter) -> None:
        # One that is older may have been delivered and forgotten.
        if letter.id in self._delivered or self._heartbeat.now() - letter.sent_at >= 2 * FRESH_MS:
            return
        self._delivered[letter.id] = letter.sent_at
        if letter.state_changed:
            self.state_watchers.refresh(letter.to)
        for player_id in letter.to:
            for client in self._hub.players.get(player_id, ()):
                for message in letter.messages:
                    client.send(message.encode())
