"""This node's seeks: posting, cancelling and accepting them, and telling each how it ended."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.players import player_views
from jare_server.accounts.standing import check_unblocked
from jare_server.errors import Refused
from jare_server.games.feature import GamesFeature
from jare_server.games.messages import Paired
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.batching import Batched
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every, sleep_until_set
from jare_server.runtime.transactions import Transaction
from jare_server.web.hub import Client, encode
from jare_server.web.socket_handlers import player_id_of

from . import messages
from .eligibility import check_may_be_rated, check_may_seek, check_may_take, seek_gone
from .limits import MatchmakingLimits
from .matchmaker import Matchmaker, terms_of
from .pairing import Match, Seek
from .queries import seeks as rows
from .seek_views import seek_view
from .seekers import Seeker, read_seekers

# With no word from the bus, a seeker learns of their game this much later at most.
SETTLE_S = 0.5
REST_S = 0.01
DISCARD_BATCH = 500

_CHANNEL = "seeks"


@dataclass(slots=True, eq=False)
class _Change:
    """What a socket's seek is to become. `answer` is what the socket is then told."""

    client: Client
    seek: Seek | None
    answer: messages.Seeking
    done: bool = False
    error: Exception | None = None


class Seeks:
    """Holds the live seek of each socket on this node.

    The database decides which seeks are open. A socket is told of its seek's end by whoever takes
    it from `_held`.

    `_turn` keeps a change to a row and to `_held` together, as seen from this node. Whoever gets
    the turn stores every change that is waiting, so a crowd takes no more round trips than one
    player. A socket has one change waiting at most.
    """

    def __init__(
        self, runtime: Runtime, limits: MatchmakingLimits, outbox: Outbox, games: GamesFeature
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._bus = runtime.bus
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._outbox = outbox
        self._games = games
        self._limiter = runtime.limiter
        self._held: dict[Client, Seek] = {}
        self._turn = asyncio.Lock()
        self._waiting: list[_Change] = []
        self._seekers: Batched[str, Seeker] = Batched(
            runtime.database,
            lambda connection, ids: read_seekers(connection, ids, runtime.heartbeat.now()),
        )
        self._changed = asyncio.Event()
        # Set while a row of this node's may belong to no socket, as after a write that failed.
        self._strays = False
        self._matchmaker = Matchmaker(
            runtime,
            limits,
            games.starter,
            self._turn,
            lambda: {seek.id for seek in self.held},
            self._announce,
        )
        runtime.bus.subscribe(_CHANNEL, lambda _: self._changed.set())

    @property
    def held(self) -> Collection[Seek]:
        return self._held.values()

    async def run(self) -> None:
        await asyncio.gather(
            every(REST_S, self._matchmaker.next_round), every(REST_S, self._settle_when_changed)
        )

    async def of_players(
        self, connection: AsyncConnection, player_ids: Collection[str], now: int
    ) -> dict[str, list[messages.SeekView]]:
        """The open seek of each of these players who has one, from whichever socket."""
        found = await rows.of_players(connection, self._heartbeat.live_nodes, player_ids)
        people = await player_views(connection, [seek.player for seek in found])
        return {s.player: [seek_view(s, people[s.player])] for s in found if s.player in people}

    async def post(self, client: Client, request: messages.Seek) -> None:
        """Stores the socket's seek, in place of any that its player has."""
        player_id = player_id_of(client)
        for wanted in (request.rating_range, *request.rating_ranges.values()):
            if wanted and wanted.min > wanted.max:
                raise Refused("bad_request", "The rating range's min is above its max.")
        seeker = await self._admit(client, player_id)
        player = check_may_seek(seeker, self._heartbeat.now())
        if request.rated:
            check_may_be_rated(request.time_control, player)
        seek = Seek(
            new_id(),
            player_id,
            self._heartbeat.now(),
            seeker.strengths(request.variants),
            request.time_control,
            request.rated,
            request.side,
            request.rating_range,
            rating_ranges=request.rating_ranges,
            extra_whites=seeker.extra_whites,
        )
        await self._change(_Change(client, seek, messages.Seeking(seek_view(seek, player.view))))

    async def cancel(self, client: Client, request: messages.CancelSeek) -> None:
        if request.seek:
            player_id = player_id_of(client)
            self._limiter.spend(self._limits.seeks_per_player, player_id)
            async with self._transaction() as transaction:
                await rows.withdraw_own(transaction.connection, player_id, request.seek)
                await self._outbox.state_changed(transaction, [player_id])
            self._announce()
        elif client in self._held:
            await self._change(_Change(client, None, messages.Seeking(None)))
        else:
            client.send(encode(messages.Seeking(None)))

    async def leave(self, client: Client) -> None:
        if client in self._held:
            try:
                await self._change(_Change(client, None, messages.Seeking(None)))
            finally:
                self._held.pop(client, None)

    async def withdraw_all_of(self, transaction: Transaction, player_ids: Collection[str]) -> None:
        if player_ids and await rows.withdraw_all_of(transaction.connection, player_ids):
            transaction.after_commit(self._announce)

    async def accept(self, client: Client, request: messages.AcceptSeek) -> None:
        """Starts the game that another player's seek asks for.

        Any seek of the accepting player's own ends with it.
        """
        player_id = player_id_of(client)
        # Taken first: with this socket's own seek just claimed, a second game is one too many.
        own = self._held.get(client)
        seeker = await self._admit(client, player_id)
        async with self._transaction() as transaction:
            connection, live_nodes = transaction.connection, self._heartbeat.live_nodes
            locked = await rows.lock(connection, live_nodes, [request.seek], player_id)
            if request.seek not in locked or (own and own.id not in locked):
                raise seek_gone()
            seek = locked[request.seek]
            variant = request.variant or next(iter(seek.strengths))
            strengths = seeker.strengths([variant])
            taker = Seek(
                "", player_id, transaction.now, strengths, extra_whites=seeker.extra_whites
            )
            match = Match(seek, taker, variant)
            await _check_may_accept(transaction, seeker, match)
            terms = terms_of(match, transaction.now)
            game = await self._games.starter.start_game(transaction, terms)
            claims = dict.fromkeys([seek.id, own.id] if own else [seek.id], game.id)
            await rows.claim(connection, claims)
            await rows.withdraw(connection, locked.keys() - claims.keys())
        if not own:
            self._tell_paired(client, game.id)
        self._announce()

    async def _admit(self, client: Client, player_id: str) -> Seeker:
        self._limiter.spend(self._limits.seeks_per_player, player_id)
        self._limiter.spend(self._limits.seeks_per_address, client.address)
        await self._games.open.check(player_id, client.address)
        return await self._seekers.get(player_id)

    async def _change(self, change: _Change) -> None:
        self._waiting.append(change)
        try:
            async with self._turn:
                if not change.done:
                    await self._store_waiting()
        finally:
            if not change.done:
                self._waiting.remove(change)
        if change.error:
            raise change.error

    async def _store_waiting(self) -> None:
        """Turns come in order of asking, so the caller's own change is the first of these."""
        changes, failure = self._waiting[: self._limits.seeks_at_once], None
        try:
            await self._store(changes)
        except Exception as error:
            failure = error
        for change in changes:
            change.done, change.error = True, failure
        self._waiting = [change for change in self._waiting if not change.done]

    async def _store(self, changes: Sequence[_Change]) -> None:
        """A socket whose old seek had just become a game is told that, and gets no new seek."""
        old = {c.client: seek for c in changes if (seek := self._held.get(c.client))}
        self._strays = True
        async with self._transaction() as transaction:
            led_to = await rows.withdraw(transaction.connection, [s.id for s in old.values()])
            paired = {client: game for client, s in old.items() if (game := led_to.get(s.id))}
            new = [c.seek for c in changes if c.seek and c.client not in paired]
            await rows.post(transaction.connection, new, self._heartbeat.node_id)
            await self._outbox.state_changed(transaction, [s.player for s in (*old.values(), *new)])
        for change in changes:
            self._held.pop(change.client, None)
            if game_id := paired.get(change.client):
                self._tell_paired(change.client, game_id)
                continue
            change.client.send(encode(change.answer))
            if change.seek:
                self._held[change.client] = change.seek
                self._matchmaker.request_round(change.seek.pool)

    def _tell_paired(self, client: Client, game_id: str) -> None:
        self._games.open.add(game_id, client.address)
        client.send(encode(Paired(game_id)))

    def _announce(self) -> None:
        self._changed.set()
        self._bus.publish(_CHANNEL, b"")

    async def _settle_when_changed(self) -> None:
        await sleep_until_set(SETTLE_S, self._changed)
        if self._held or self._strays:
            async with self._turn:
                await self._settle()

    async def _settle(self) -> None:
        """Tells the sockets whose seeks were claimed or replaced, and deletes the spent rows."""
        async with self._database.read() as connection:
            stored = await rows.on_node(connection, self._heartbeat.node_id)
        for client, seek in list(self._held.items()):
            if seek.id in stored and stored[seek.id] is None:
                del stored[seek.id]
                continue
            del self._held[client]
            if game_id := stored.get(seek.id):
                self._tell_paired(client, game_id)
            else:
                client.send(encode(messages.Seeking(None)))
        self._strays = bool(stored)
        if stored:
            async with self._database.write() as connection:
                await rows.withdraw(connection, list(stored)[:DISCARD_BATCH])


async def _check_may_accept(transaction: Transaction, seeker: Seeker, match: Match) -> None:
    seek, taker, variant = match
    player = check_may_seek(seeker, transaction.now)
    check_may_take(player.id, seek.player, variant, seek.strengths)
    if seek.rated:
        check_may_be_rated(seek.time_control, player)
    await check_unblocked(transaction.connection, player.id, seek.player)
    if not seek.admits(variant, taker.strengths[variant].rating):
        raise Refused("not_eligible", "Your rating is outside that seek's range.")
