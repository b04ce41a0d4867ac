"""This node's seeks: posting, cancelling and accepting them, and telling each how it ended."""

import asyncio
from collections.abc import Collection, Sequence

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries.players import player_views
from jare_server.accounts.standing import check_unblocked, in_good_standing
from jare_server.errors import Refused
from jare_server.games.feature import GamesFeature
from jare_server.games.messages import Paired
from jare_server.notifications.outbox import Outbox
from jare_server.ratings.queries import rated_views
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every, sleep_until_set
from jare_server.vocabulary import VariantId
from jare_server.web.hub import Client, encode
from jare_server.web.socket_handlers import player_id_of

from . import messages
from .eligibility import check_may_be_rated, check_may_seek
from .limits import MatchmakingLimits
from .matchmaker import Matchmaker
from .pairing import UNRATED, Seek, Strength
from .queries import seeks as rows

# With no word from the bus, a seeker learns of their game this much later at most.
SETTLE_S = 0.5
REST_S = 0.01
DISCARD_BATCH = 500

_CHANNEL = "seeks"


def seek_view(seek: Seek, player: PlayerView) -> messages.SeekView:
    """An account is shown with its rating in the first variant sought."""
    if player.kind == "account":
        rating, provisional = next(iter(seek.strengths.values()))
        player = replace(player, rating=rating, provisional=provisional)
    variants = list(seek.strengths)
    return messages.SeekView(
        seek.id, player, variants, seek.time_control, seek.rated, seek.side, seek.rating_range
    )


class Seeks:
    """The rows are the truth. A socket is told of its seek's end by whoever takes it from `_held`.

    `_turn` keeps a change to a row and to `_held` together, as seen from this node.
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
        self._changed = asyncio.Event()
        # Set while a row of this node's may belong to no socket, as after a write that failed.
        self._strays = False
        self._matchmaker = Matchmaker(
            runtime, limits, games.starter, lambda: {seek.id for seek in self.held}, self._announce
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
        if (wanted := request.rating_range) and wanted.min > wanted.max:
            raise Refused("bad_request", "The rating range's min is above its max.")
        await self._admit(client, player_id)
        async with self._database.read() as connection:
            player = await in_good_standing(connection, player_id)
            await check_may_seek(connection, player, self._heartbeat.now())
            if request.rated:
                check_may_be_rated(request.time_control, player)
            strengths = await self._strengths(connection, player_id, request.variants)
        async with self._turn:
            if await self._withdraw(client):
                return
            seek = Seek(
                new_id(),
                player_id,
                self._heartbeat.now(),
                strengths,
                request.time_control,
                request.rated,
                request.side,
                request.rating_range,
            )
            self._strays = True
            async with self._transaction() as transaction:
                await rows.post(transaction.connection, seek, self._heartbeat.node_id)
                await self._outbox.state_changed(transaction, [player_id])
            self._held[client] = seek
            client.send(encode(messages.Seeking(seek_view(seek, player.view))))
        self._matchmaker.request_round(seek.pool)

    async def cancel(self, client: Client, request: messages.CancelSeek) -> None:
        if request.seek:
            player_id = player_id_of(client)
            self._limiter.spend(self._limits.seeks_per_player, player_id)
            async with self._transaction() as transaction:
                await rows.withdraw_own(transaction.connection, player_id, request.seek)
                await self._outbox.state_changed(transaction, [player_id])
            self._announce()
            return
        async with self._turn:
            if not await self._withdraw(client):
                client.send(encode(messages.Seeking(None)))

    async def leave(self, client: Client) -> None:
        if client in self._held:
            async with self._turn:
                try:
                    await self._withdraw(client)
                finally:
                    self._held.pop(client, None)

    async def accept(self, client: Client, request: messages.AcceptSeek) -> None:
        """Any seek of the accepting player's own ends with it."""
        player_id = player_id_of(client)
        await self._admit(client, player_id)
        async with self._turn:
            async with self._transaction() as transaction:
                connection, live_nodes = transaction.connection, self._heartbeat.live_nodes
                locked = await rows.lock(connection, live_nodes, [request.seek], player_id)
                # With this socket's own seek just claimed, a second game would be one too many.
                own = self._held.get(client)
                if request.seek not in locked or (own and own.id not in locked):
                    raise Refused("seek_gone", "That seek is no longer open.")
                seek = locked.pop(request.seek)
                variant = request.variant or next(iter(seek.strengths))
                await self._check_may_accept(connection, player_id, seek, variant)
                game_id = await self._matchmaker.start(
                    transaction, seek, seek.side, player_id, variant
                )
                await rows.claim(connection, [seek.id], game_id)
                await rows.discard(connection, list(locked))
            self._held.pop(client, None)
            self._tell_paired(client, game_id)
        self._announce()

    async def _admit(self, client: Client, player_id: str) -> None:
        self._limiter.spend(self._limits.seeks_per_player, player_id)
        self._limiter.spend(self._limits.seeks_per_address, client.address)
        await self._games.open.check(player_id, client.address)

    async def _check_may_accept(
        self, connection: AsyncConnection, player_id: str, seek: Seek, variant: VariantId
    ) -> None:
        player = await in_good_standing(connection, player_id)
        await check_may_seek(connection, player, self._heartbeat.now())
        if seek.player == player_id:
            raise Refused("not_eligible", "That seek is your own.")
        if variant not in seek.strengths:
            raise Refused("not_eligible", "That seek is not for this variant.")
        if seek.rated:
            check_may_be_rated(seek.time_control, player)
        await check_unblocked(connection, player_id, seek.player)
        strengths = await self._strengths(connection, player_id, [variant])
        if not seek.admits(strengths[variant].rating):
            raise Refused("not_eligible", "Your rating is outside that seek's range.")

    async def _strengths(
        self, connection: AsyncConnection, player_id: str, variants: Sequence[VariantId]
    ) -> dict[VariantId, Strength]:
        strengths = dict.fromkeys(variants, UNRATED)
        for variant in strengths:
            views = await rated_views(connection, [player_id], variant, self._heartbeat.now())
            if (view := views.get(player_id)) and view.rating is not None:
                strengths[variant] = Strength(view.rating, view.provisional)
        return strengths

    async def _withdraw(self, client: Client) -> bool:
        """Ends the socket's seek. True if it had just become a game, which the socket is told."""
        if not (seek := self._held.get(client)):
            return False
        self._strays = True
        async with self._transaction() as transaction:
            game_id = await rows.withdraw(transaction.connection, seek.id)
            await self._outbox.state_changed(transaction, [seek.player])
        del self._held[client]
        if game_id:
            self._tell_paired(client, game_id)
        return game_id is not None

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
                await rows.discard(connection, list(stored)[:DISCARD_BATCH])
