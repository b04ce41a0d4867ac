"""Starting games."""

import secrets

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import Position
from jare_server.domain import commands, deadlines
from jare_server.domain.events import Created
from jare_server.domain.game import COMPUTER, Game, begin
from jare_server.domain.lines import read_position
from jare_server.protocol.errors import Refused
from jare_server.protocol.lobby import Paired
from jare_server.protocol.play import NewGame
from jare_server.protocol.shapes import SideChoice, Snapshot, VariantId
from jare_server.store import log as game_log
from jare_server.store.database import Database

from .computer import Computer
from .fair_play import check_unblocked
from .heartbeat import Heartbeat
from .hub import Hub, Identity
from .ids import new_id
from .limits import Limits, Rate
from .open_games import OpenGames
from .rooms import Rooms

DEFAULT_LEVEL = 4
NEW_GAMES_PER_PLAYER = Rate("new games", burst=60, per_second=0.2)
NEW_GAMES_PER_ADDRESS = Rate("new games from this address", burst=2_000, per_second=10)


def arrange(choice: SideChoice | None, chooser: str, other: str | None) -> list[str | None]:
    """White and Black, when `chooser` asked for that side."""
    white = choice == "white" or (choice != "black" and secrets.randbits(1) == 1)
    return [chooser, other] if white else [other, chooser]


class Games:
    def __init__(
        self,
        database: Database,
        heartbeat: Heartbeat,
        rooms: Rooms,
        computer: Computer,
        hub: Hub,
        limits: Limits,
    ) -> None:
        self.open = OpenGames(database, limits)
        self._database = database
        self._heartbeat = heartbeat
        self._rooms = rooms
        self._computer = computer
        self._hub = hub
        self._limits = limits

    async def create(self, player: Identity, address: str, request: NewGame) -> Snapshot:
        """A game against a friend, the computer or oneself. These are never rated."""
        position = _start_position(request.variant, request.position)
        against_computer = request.opponent == "computer"
        if against_computer:
            self.check_computer_can_play()
        self._limits.spend(NEW_GAMES_PER_PLAYER, player.id)
        self._limits.spend(NEW_GAMES_PER_ADDRESS, address)
        await self.open.check(player.id, address)
        other = {"friend": None, "computer": COMPUTER, "self": player.id}[request.opponent]
        white, black = arrange(request.side, player.id, other)
        terms = Created(
            at=self._heartbeat.now(),
            variant=request.variant,
            source=request.opponent,
            white=white,
            black=black,
            time_control=request.time_control,
            level=(request.level or DEFAULT_LEVEL) if against_computer else None,
            position=position,
        )
        async with self._database.write() as connection:
            game = await self.store(connection, terms)
        self.started(game, address)
        return await self._rooms.snapshot(game.id)

    async def join(self, player: Identity, game_id: str) -> Snapshot:
        """Takes the free seat, and tells whoever sent the link. Harmless to repeat."""
        before = await self._rooms.current(game_id)
        if not before.side_of(player.id):
            host = before.white or before.black or ""
            await self.open.check(player.id)
            async with self._database.read() as connection:
                await check_unblocked(connection, player.id, host)
            await self._rooms.execute(game_id, commands.Join(player.id))
            self._hub.tell(host, Paired(game_id))
        return await self._rooms.snapshot(game_id)

    async def store(
        self, connection: AsyncConnection, terms: Created, rematch_of: str | None = None
    ) -> Game:
        """Writes a new game in the caller's transaction. A game has at most one rematch."""
        game = begin(new_id(), terms)
        check_at = deadlines.check_at(game, terms.at, self._heartbeat.outages)
        first = game_log.Append(game, [terms], check_at=check_at)
        await game_log.create(connection, first, rematch_of=rematch_of)
        return game

    def started(self, game: Game, address: str) -> None:
        """To be called once a stored game is committed. The computer may have the first move."""
        self.open.add(game.id, address)
        self._computer.consider(game)

    def check_computer_can_play(self) -> None:
        self._computer.check_can_play()


def _start_position(variant: VariantId, text: str | None) -> str | None:
    """The position to store with a game's terms: None for the usual start."""
    position = read_position(variant, text)
    if position.outcome():
        raise Refused("game_over", "The game is already over in that position.")
    return None if position == Position.start(variant) else str(position)
