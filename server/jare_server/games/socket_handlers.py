"""Answers the socket's requests to watch and to play games."""

import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import get_args

from jare_server.errors import Refused
from jare_server.runtime.services import Runtime
from jare_server.web.hub import encode
from jare_server.web.limits import WebLimits
from jare_server.web.socket_handlers import Peer, SocketHandlers

from . import commands, messages
from .decide import Repeated
from .game import Game
from .limits import GameLimits
from .presence import Presence
from .rooms import Rooms

_BetweenMoves = (
    messages.Resign
    | messages.Abort
    | messages.MakeOffer
    | messages.AcceptOffer
    | messages.DeclineOffer
    | messages.Claim
    | messages.GiveTime
)


class GameHandlers:
    """A socket's requests reach a game's room in the order that they came.

    They become tasks, which start in that order. A move needs none if it has nothing to overtake.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: GameLimits,
        web_limits: WebLimits,
        rooms: Rooms,
        presence: Presence,
    ) -> None:
        self._limits = limits
        self._web_limits = web_limits
        self._limiter = runtime.limiter
        self._metrics = runtime.metrics
        self._rooms = rooms
        self._presence = presence
        self._watched: dict[Peer, set[str]] = {}

    def register(self, handlers: SocketHandlers) -> None:
        handlers.add(messages.Ping, self._ping)
        handlers.add(messages.Watch, self._watch)
        handlers.add(messages.Unwatch, self._unwatch)
        handlers.add(messages.PlayMove, self._move)
        for kind in get_args(_BetweenMoves):
            handlers.add(kind, self._act)
        handlers.on_close.append(self._forget)

    def _check_may_play(self, peer: Peer, game_id: str) -> str:
        """Gives the socket's player. Raises `Refused`."""
        if peer.player is None:
            raise Refused("unauthorized", "Sign in to play.")
        # Like `watch`, this may load a game, which costs as much as an HTTP request.
        if game_id not in self._watched.get(peer, ()):
            self._limiter.spend(self._web_limits.requests, peer.address)
        return peer.player.id

    def _act(self, peer: Peer, request: _BetweenMoves) -> Awaitable[None]:
        return self._between_moves(self._check_may_play(peer, request.game), request)

    def _move(self, peer: Peer, request: messages.PlayMove) -> Awaitable[None] | None:
        player = self._check_may_play(peer, request.game)
        command = commands.Move(player, request.seq, request.move, peer.lag_ms)
        hand_over = partial(self._hand_over, peer, request)
        if not peer.unanswered and self._rooms.start_move(request.game, command, hand_over):
            return None
        playing = self._rooms.execute(request.game, command)
        return self._answer_move(peer, request, playing, time.monotonic())

    def _hand_over(
        self, peer: Peer, request: messages.PlayMove, rest: Awaitable[Game], received: float
    ) -> None:
        peer.answer_later(request, self._answer_move(peer, request, rest, received))

    async def _answer_move(
        self, peer: Peer, request: messages.PlayMove, playing: Awaitable[Game], received: float
    ) -> None:
        try:
            await playing
        except Repeated:
            await self._rooms.show(request.game, peer)
        except Refused as refused:
            peer.refuse(refused.problem, request)
            if refused.problem.code == "stale":
                with suppress(Refused):
                    await self._rooms.show(request.game, peer)
        else:
            self._metrics.move_seconds.observe(time.monotonic() - received)

    async def _between_moves(self, player: str, request: _BetweenMoves) -> None:
        command: commands.BetweenMoves
        match request:
            case messages.Resign():
                command = commands.Resign(player)
            case messages.Abort():
                command = commands.Abort(player)
            case messages.MakeOffer():
                command = commands.Offer(player, request.kind)
            case messages.AcceptOffer():
                command = commands.Accept(player, request.seq)
            case messages.DeclineOffer():
                command = commands.Decline(player, request.seq)
            case messages.GiveTime():
                command = commands.GiveTime(player)
            case messages.Claim():
                absent_ms = await self._presence.absent_ms(request.game, player)
                command = commands.Claim(player, request.result, absent_ms)
        await self._rooms.execute(request.game, command)

    def _ping(self, peer: Peer, request: messages.Ping) -> None:
        peer.send(self._pong(peer))
        peer.repeat_when_quiet(partial(self._pong, peer) if request.repeat else None)

    def _pong(self, peer: Peer) -> bytes:
        watched = self._watched.get(peer, ())
        heads = {game: seq for game in watched if (seq := self._rooms.head(game)) is not None}
        return encode(messages.Pong(heads))

    def _watch(self, peer: Peer, request: messages.Watch) -> Awaitable[None]:
        watched, most = self._watched.setdefault(peer, set()), self._limits.max_watched
        if request.game not in watched and len(watched) >= most:
            raise Refused("too_many_watched", f"The limit is {most} watched games.")
        self._limiter.spend(self._web_limits.requests, peer.address)
        watched.add(request.game)
        return self._join_watchers(peer, request.game, watched)

    async def _join_watchers(self, peer: Peer, game_id: str, watched: set[str]) -> None:
        try:
            await self._rooms.watch(game_id, peer, wanted=lambda: game_id in watched)
        except Refused:
            watched.discard(game_id)
            self._rooms.unwatch(game_id, peer)
            raise

    def _unwatch(self, peer: Peer, request: messages.Unwatch) -> None:
        self._watched.get(peer, set()).discard(request.game)
        self._rooms.unwatch(request.game, peer)

    def _forget(self, peer: Peer) -> None:
        # Emptied as well as dropped, so that a `watch` still on its way finds itself unwanted.
        watched = self._watched.pop(peer, set())
        while watched:
            self._rooms.unwatch(watched.pop(), peer)
