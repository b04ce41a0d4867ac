"""The computer's seat. Its answers are ordinary commands, so a late one is refused like any."""

import asyncio
import secrets
import time
from contextlib import suppress
from functools import partial
from typing import get_args

import structlog

from jare_engine import Position, opponent
from jare_engine.ai.levels import PERFECT, think_time_ms
from jare_engine.ai.resignation import is_behind, turns_behind
from jare_server.errors import Refused
from jare_server.games import commands
from jare_server.games.decide import Repeated
from jare_server.games.fair_play import engine_locked, engine_locking_games
from jare_server.games.game import COMPUTER, Game, Offer
from jare_server.games.mirroring import LEAST_PIECES, mirrors, piece_count
from jare_server.games.rooms import Rooms
from jare_server.games.slow_fair_play import slow_positions
from jare_server.runtime.searches import Analyse, ChooseMove, WeighDraw
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import Tasks
from jare_server.runtime.workers import Priority
from jare_server.vocabulary import VariantId
from jare_server.web.hub import Identity

from .limits import ComputerLimits
from .messages import ComputerView, Hint

MOST_THOUGHT_MS = 2_500
OVERDUE_MS = MOST_THOUGHT_MS + 1_000
QUESTION_MS = 250
WEAKEST_LEVEL = 1

log = structlog.get_logger()


def _level(game: Game, *, copied: bool) -> int:
    """A copy may be a coincidence, so the game goes on, but with a move not worth copying."""
    return WEAKEST_LEVEL if copied else game.terms.level or WEAKEST_LEVEL


class Computer:
    """Makes the computer's moves, answers draw offers for it, and gives hints.

    The node that commits a turn plays it, and any node takes over one that is overdue.
    """

    def __init__(self, runtime: Runtime, limits: ComputerLimits, rooms: Rooms) -> None:
        self._limits = limits
        self._database = runtime.database
        self._rooms = rooms
        self._workers = runtime.workers
        self._offload = runtime.offload
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter
        self._tasks = Tasks()
        # What is being answered, by game: the seq of a board or of a draw offer, and its task.
        self._answering: dict[str, tuple[int, asyncio.Task[None]]] = {}

    async def run(self) -> None:
        """Waits until it is cancelled, and then cancels the searches under way."""
        try:
            await asyncio.Future()
        finally:
            await self._tasks.close()

    def consider(self, game: Game) -> None:
        """Starts on whatever the game now asks of the computer, and drops any stale search."""
        if game.policy.opponent != "computer" or not self._workers.count:
            return
        # Takebacks need no agreement here, so any offer is of a draw.
        offer = game.offers[0] if game.offers else None
        seq = offer.seq if offer else game.board_seq if game.computer_to_move else None
        if current := self._answering.get(game.id):
            if current[0] == seq:
                return
            self._answering.pop(game.id)[1].cancel()
        if seq is not None:
            task = self._tasks.spawn(self._answer(game, offer) if offer else self._move(game))
            self._answering[game.id] = (seq, task)
            task.add_done_callback(partial(self._forget, game.id))

    def take_over(self, game: Game) -> None:
        """Plays a turn that the node which committed it has left unplayed.

        The sweeper's state may be a moment old, so it never replaces a search under way.
        """
        overdue = not self._heartbeat.peers or self._heartbeat.now() - game.at > OVERDUE_MS
        if overdue and game.id not in self._answering:
            self.consider(game)

    async def view(self) -> ComputerView:
        perfect = self._workers.plays_perfectly
        return ComputerView([variant for variant in get_args(VariantId) if await perfect(variant)])

    async def hint(self, player: Identity, game_id: str) -> Hint:
        game = await self._rooms.current(game_id)
        if not game.side_of(player.id):
            raise Refused("not_a_player", "You are not playing in this game.")
        if game.policy.opponent != "computer":
            raise Refused("forbidden", "Hints are only for games against the computer.")
        if game.status == "ended":
            raise Refused("game_over", "The game is over.")
        if game.computer_to_move:
            raise Refused("not_your_turn", "It is not your turn.")
        self._limiter.spend(self._limits.hints, player.id)
        # A position set up by hand may be a disguised copy, which `mirrors` would not recognise.
        if (game.terms.position and await self._live_games(game)) or await self._is_copy(game):
            raise engine_locked()
        # With fewer pieces a copy is not recognised, so the tables keep quiet on what may be one.
        exact = piece_count(game.position) >= LEAST_PIECES or not await self._plays_people(game)
        search = Analyse(game.terms.variant, str(game.position), QUESTION_MS, exact=exact)
        answer = await self._workers.ask(search, Priority.QUESTION, game.id, player.id)
        return Hint(answer.lines[0].moves[0], game.seq)

    async def _live_games(self, game: Game) -> list[str]:
        """The ids of the games against people that the computer's opponent is playing meanwhile."""
        async with self._database.read() as connection:
            return await engine_locking_games(connection, game.computers_opponent or "")

    async def _slow_positions(self, game: Game) -> list[Position]:
        async with self._database.read() as connection:
            person = game.computers_opponent or ""
            return list((await slow_positions(connection, person, game.terms.variant)).values())

    async def _plays_people(self, game: Game) -> bool:
        return bool(await self._live_games(game) or await self._slow_positions(game))

    async def _is_copy(self, game: Game) -> bool:
        """Whether the board is that of a game which its player is playing against a person."""
        for game_id in await self._live_games(game):
            if mirrors(game.position, (await self._rooms.current(game_id)).position):
                return True
        return any(mirrors(game.position, live) for live in await self._slow_positions(game))

    def _forget(self, game_id: str, task: asyncio.Task[None]) -> None:
        if (current := self._answering.get(game_id)) and current[1] is task:
            del self._answering[game_id]

    async def _leaves_to_peers(self, game: Game) -> bool:
        """Without the tables, a node gives the others time to take over a turn of level 9."""
        if game.terms.level != PERFECT or await self._workers.plays_perfectly(game.terms.variant):
            return False
        if self._heartbeat.peers and self._heartbeat.now() - game.at < self._limits.tables_wait_ms:
            return True
        log.warning("level 9 plays without the full tables", game=game.id)
        return False

    async def _move(self, game: Game) -> None:
        if await self._leaves_to_peers(game):
            return
        began, control = time.monotonic(), game.terms.time_control
        remaining_ms = game.clock.remaining_ms(game.position.turn) if game.clock else None
        increment_ms = control.increment * 1000 if control else 0
        time_ms = min(MOST_THOUGHT_MS, think_time_ms(remaining_ms, increment_ms, game.position))
        # Reading a live game may commit its end on time, and a commit must not be cancelled.
        copied = await asyncio.shield(self._tasks.spawn(self._is_copy(game)))
        level = _level(game, copied=copied)
        # Looking back means replaying the game, so it waits until the present position is bad.
        behind = []
        if is_behind(game.position):
            async with self._offload.turn(len(game.moves), charged=False, patient=True) as run:
                behind = await run(turns_behind, level, game.start, game.moves)
        search = ChooseMove(
            game.terms.variant,
            str(game.position),
            time_ms,
            level=level,
            seed=secrets.randbits(31),
            turns_behind=tuple(map(str, behind)),
        )
        answer = await self._workers.ask(search, Priority.MOVE, game.id, game.computers_opponent)
        await asyncio.sleep(began + self._limits.least_delay_ms / 1000 - time.monotonic())
        if answer.resigns:
            self._submit(game.id, commands.Resign(COMPUTER, game.seq))
            return
        # The pause for the eye is on its clock too, while it has the time to spare.
        thought_ms = max(answer.thought_ms, min(self._limits.least_delay_ms, time_ms))
        self._submit(game.id, commands.Move(COMPUTER, game.seq, answer.move, thought_ms=thought_ms))

    async def _answer(self, game: Game, offer: Offer) -> None:
        if await self._leaves_to_peers(game):
            return
        # Its answer to an offer would give away the exact result of a copy, too.
        copied = await asyncio.shield(self._tasks.spawn(self._is_copy(game)))
        side, level = opponent(offer.side), _level(game, copied=copied)
        search = WeighDraw(game.terms.variant, str(game.position), QUESTION_MS, side, level)
        answer = await self._workers.ask(search, Priority.MOVE, game.id, game.computers_opponent)
        command = commands.Accept if answer.agreed else commands.Decline
        self._submit(game.id, command(COMPUTER, offer.seq))

    def _submit(self, game_id: str, command: commands.Command) -> None:
        """In a task of its own, since a search may be cancelled but a commit must not be."""

        async def execute() -> None:
            with suppress(Repeated):
                await self._rooms.execute(game_id, command)

        self._tasks.spawn(execute())
