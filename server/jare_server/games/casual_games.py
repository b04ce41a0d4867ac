"""Games that need no matchmaking: with a friend by link, with the computer, or on one device."""

from jare_engine import Position
from jare_server.accounts.standing import check_unblocked, in_good_standing
from jare_server.errors import Refused
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import VariantId
from jare_server.web.hub import Hub, Identity

from . import commands
from .events import Created
from .game import COMPUTER
from .limits import GameLimits
from .messages import NewGame, Paired, Snapshot, to_stored
from .open_games import OpenGames
from .positions import read_position
from .rooms import Rooms
from .slow_fair_play import check_not_from_slow_game
from .starter import GameStarter, arrange
from .terms import check_have_accounts, check_one_pace

DEFAULT_LEVEL = 4


class CasualGames:
    def __init__(
        self,
        runtime: Runtime,
        limits: GameLimits,
        hub: Hub,
        rooms: Rooms,
        open_games: OpenGames,
        starter: GameStarter,
    ) -> None:
        self._limits = limits
        self._runtime = runtime
        self._database = runtime.database
        self._transaction = runtime.transaction
        self._limiter = runtime.limiter
        self._hub = hub
        self._rooms = rooms
        self._open_games = open_games
        self._starter = starter

    async def create(self, player: Identity, address: str, request: NewGame) -> Snapshot:
        position = _start_position(request.variant, request.position)
        rated = request.rated and request.days_per_move is not None
        check_one_pace(request.time_control, request.days_per_move)
        if request.days_per_move and request.opponent != "friend":
            raise Refused("bad_request", "Only a game with a friend can have days_per_move.")
        if rated and position:
            raise Refused("bad_request", "A rated game starts from the empty board.")
        other = {"friend": None, "computer": COMPUTER, "self": player.id}[request.opponent]
        self._starter.admit(player.id, other)
        self._limiter.spend(self._limits.new_games_per_address, address)
        await self._open_games.check(player.id, address)
        if position and other == COMPUTER:
            start = read_position(request.variant, position)
            await check_not_from_slow_game(self._runtime, player.id, start)
        white, black = arrange(request.side, player.id, other)
        async with self._transaction() as transaction:
            if rated:
                check_have_accounts(await in_good_standing(transaction.connection, player.id))
            terms = Created(
                at=transaction.now,
                variant=request.variant,
                source=request.opponent,
                white=white,
                black=black,
                time_control=to_stored(request.time_control),
                level=(request.level or DEFAULT_LEVEL) if other == COMPUTER else None,
                position=position,
                rated=rated,
                days_per_move=request.days_per_move,
            )
            game = await self._starter.start_game(transaction, terms, address=address)
        return await self._rooms.snapshot(game.id)

    async def join(self, player: Identity, game_id: str) -> Snapshot:
        """Takes the free seat, and tells whoever sent the link. Joining again changes nothing."""
        before = await self._rooms.current(game_id)
        if not before.side_of(player.id):
            host = before.white or before.black or ""
            await self._open_games.check(player.id)
            async with self._database.read() as connection:
                await check_unblocked(connection, player.id, host)
                if before.terms.rated and before.status == "waiting":
                    check_have_accounts(await in_good_standing(connection, player.id))
            game = await self._rooms.execute(game_id, commands.Join(player.id))
            self._hub.tell(host, Paired(game_id))
            await self._starter.joined(game)
        return await self._rooms.snapshot(game_id)


def _start_position(variant: VariantId, text: str | None) -> str | None:
    """The position to store with a game's terms: None for the usual start."""
    position = read_position(variant, text)
    if position.outcome():
        raise Refused("game_over", "The game is already over in that position.")
    return None if position == Position.start(variant) else str(position)
