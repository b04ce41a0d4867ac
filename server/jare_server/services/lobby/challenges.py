"""Challenges to a named player, and rematches, which are challenges that follow a game."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import opponent
from jare_server.domain.deadlines import MINUTE_MS
from jare_server.domain.events import Created
from jare_server.domain.game import COMPUTER, Game
from jare_server.protocol import lobby
from jare_server.protocol.errors import Refused
from jare_server.protocol.shapes import PlayerView, Snapshot, instant
from jare_server.store import challenges as rows
from jare_server.store import log as game_log
from jare_server.store.challenges import ChallengeRow
from jare_server.store.conduct import blocked_by_either
from jare_server.store.database import Database
from jare_server.store.players import by_id, named
from jare_server.store.ratings import rated_views
from jare_server.store.seats import computer_view

from ..fair_play import check_unblocked
from ..games import NEW_GAMES_PER_PLAYER, Games, arrange
from ..heartbeat import Heartbeat
from ..ids import new_id
from ..limits import Limits, Rate
from ..rooms import Rooms
from .courier import Courier, Mailing
from .eligibility import check_may_be_rated, in_good_standing

OPEN_MS = 20 * MINUTE_MS
OPEN_FROM_A_PLAYER = 10
OPEN_TO_A_PLAYER = 50
CHALLENGES_PER_PLAYER = Rate("challenges", burst=20, per_second=0.1)
CHALLENGES_PER_ADDRESS = Rate("challenges from this address", burst=1_000, per_second=5)
LAPSE_BATCH = 100


class Challenges:
    def __init__(
        self,
        database: Database,
        heartbeat: Heartbeat,
        courier: Courier,
        rooms: Rooms,
        games: Games,
        limits: Limits,
    ) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._courier = courier
        self._rooms = rooms
        self._games = games
        self._limits = limits

    async def open_for(self, player_id: str) -> lobby.Challenges:
        async with self._database.read() as connection:
            found = await rows.open_for(connection, player_id)
            blocked = await blocked_by_either(connection, player_id) if found else set()
            shown = [row for row in found if not blocked & {row.challenger_id, row.opponent_id}]
            return lobby.Challenges(await _views(connection, shown, self._heartbeat.now()))

    async def make(
        self, player_id: str, address: str, request: lobby.NewChallenge
    ) -> lobby.Challenge:
        """It takes the place of any earlier one from this player to that one."""
        await self._admit(player_id, address)
        control = request.time_control
        async with self._courier.write() as mailing:
            connection = mailing.connection
            account = await named(connection, request.to)
            if account.id == player_id:
                raise Refused("not_eligible", "You cannot challenge yourself.")
            row = ChallengeRow(
                id=new_id(),
                status="open",
                challenger_id=player_id,
                opponent_id=account.id,
                variant=request.variant,
                initial=control.initial if control else None,
                increment=control.increment if control else None,
                rated=request.rated,
                side=request.side,
                rematch_of=None,
                game_id=None,
                created_at=mailing.now,
            )
            await _check_terms(connection, row, player_id)
            await self._make_room(mailing, row)
            await rows.add(connection, row)
            return await _announce(mailing, row)

    async def accept(self, player_id: str, address: str, challenge_id: str) -> Snapshot:
        """Harmless to repeat."""
        async with self._database.read() as connection:
            repeated = await rows.is_accepted(connection, challenge_id)
        if not repeated:
            await self._games.open.check(player_id, address)
        async with self._courier.write() as mailing:
            row = await _own(mailing.connection, player_id, challenge_id)
            if row.opponent_id != player_id:
                raise Refused("forbidden", "Only the player who was challenged can accept.")
            game_id = row.game_id or (await self._start(mailing, _still_open(row)))[0].id
        self._games.open.add(game_id, address)
        return await self._rooms.snapshot(game_id)

    async def dismiss(self, player_id: str, challenge_id: str) -> None:
        async with self._courier.write() as mailing:
            row = _still_open(await _own(mailing.connection, player_id, challenge_id))
            await _close(mailing, row, "declined" if row.opponent_id == player_id else "withdrawn")

    async def rematch(self, player_id: str, address: str, game_id: str) -> lobby.Challenge:
        """Offers one, or accepts the opponent's. With nobody to ask, it starts at once."""
        game = await self._rooms.current(game_id)
        row = _rematch_of(game, player_id)
        alone = row.opponent_id in (COMPUTER, player_id)
        if row.opponent_id == COMPUTER:
            self._games.check_computer_can_play()
        self._limits.spend(NEW_GAMES_PER_PLAYER, player_id)
        await self._admit(player_id, address)
        async with self._courier.write() as mailing:
            connection = mailing.connection
            if earlier := await rows.lock_rematch(connection, game_id):
                if earlier.status == "accepted" or earlier.challenger_id == player_id:
                    return (await _views(connection, [earlier], mailing.now))[0]
                row = earlier
            elif await rows.next_game(connection, game_id):
                raise Refused("challenge_gone", "That game has had its rematch.")
            else:
                row = row._replace(created_at=mailing.now)
                await rows.add(connection, row)
                if not alone:
                    await _check_terms(connection, row, player_id)
                    return await _announce(mailing, row)
            started, challenge = await self._start(mailing, row)
        self._games.started(started, address)
        return challenge

    async def series(self, game_id: str) -> lobby.Series:
        game = await self._rooms.current(game_id)
        async with self._database.read() as connection:
            results = await rows.series(connection, game.id)
            series = lobby.Series(0, 0, 0, await rows.next_game(connection, game.id))
        for back, (winner, reason) in enumerate(results):
            if reason not in (None, "aborted", "unfinished"):
                # The sides change with each rematch.
                side = winner and (opponent(winner) if back % 2 else winner)
                series.games += 1
                series.white += {"white": 1.0, None: 0.5, "black": 0.0}[side]
        series.black = series.games - series.white
        return series

    async def lapse(self) -> None:
        """Withdraws the challenges that nobody has answered."""
        async with self._courier.write() as mailing:
            made_before = mailing.now - OPEN_MS
            for row in await rows.lock_unanswered(mailing.connection, made_before, LAPSE_BATCH):
                await _close(mailing, row, "withdrawn")

    async def _admit(self, player_id: str, address: str) -> None:
        self._limits.spend(CHALLENGES_PER_PLAYER, player_id)
        self._limits.spend(CHALLENGES_PER_ADDRESS, address)
        await self._games.open.check(player_id, address)

    async def _make_room(self, mailing: Mailing, new: ChallengeRow) -> None:
        connection, sent = mailing.connection, 0
        for row in await rows.open_for(connection, new.challenger_id):
            if row.opponent_id == new.opponent_id and not row.rematch_of:
                if (locked := await rows.lock(connection, row.id)) and locked.status == "open":
                    await _close(mailing, locked, "withdrawn")
            elif row.challenger_id == new.challenger_id:
                sent += 1
        self._limits.cap(sent, OPEN_FROM_A_PLAYER, "rate_limited", "open challenges from a player")
        theirs = await rows.open_for(connection, new.opponent_id)
        received = sum(row.opponent_id == new.opponent_id for row in theirs)
        self._limits.cap(received, OPEN_TO_A_PLAYER, "rate_limited", "open challenges to a player")

    async def _start(self, mailing: Mailing, row: ChallengeRow) -> tuple[Game, lobby.Challenge]:
        connection = mailing.connection
        if row.opponent_id not in (COMPUTER, row.challenger_id):
            await _check_terms(connection, row, row.opponent_id)
        white, black = arrange(row.side, row.challenger_id, row.opponent_id)
        terms = Created(
            mailing.now, row.variant, "challenge", white, black, row.time_control, row.rated
        )
        if row.rematch_of:
            before = next(iter(await game_log.read(connection, row.rematch_of)), None)
            if not isinstance(before, Created):
                raise Refused("challenge_gone", "The game before it has been cleared away.")
            source = before.source if before.source in ("computer", "self") else "challenge"
            terms = replace(terms, source=source, level=before.level, position=before.position)
        game = await self._games.store(connection, terms, row.rematch_of)
        row = row._replace(status="accepted", game_id=game.id)
        await rows.settle(connection, row)
        return game, await _announce(mailing, row)


def _rematch_of(game: Game, player_id: str) -> ChallengeRow:
    side = game.side_of(player_id)
    if side is None:
        raise Refused("not_a_player", "Only a game's players can ask for a rematch.")
    if game.status != "ended":
        raise Refused("game_not_over", "A rematch has to wait until the game is over.")
    if not (other := game.player(opponent(side))):
        raise Refused("not_eligible", "That game had no opponent.")
    control = game.terms.time_control
    return ChallengeRow(
        id=new_id(),
        status="open",
        challenger_id=player_id,
        opponent_id=other,
        variant=game.terms.variant,
        initial=control.initial if control else None,
        increment=control.increment if control else None,
        rated=game.terms.rated,
        side=opponent(side),
        rematch_of=game.id,
        game_id=None,
        created_at=game.at,
    )


async def _own(connection: AsyncConnection, player_id: str, challenge_id: str) -> ChallengeRow:
    """To anyone but its two players, a challenge does not exist."""
    row = await rows.lock(connection, challenge_id)
    if not row or player_id not in (row.challenger_id, row.opponent_id):
        raise Refused("not_found", "There is no such challenge.")
    return row


def _still_open(row: ChallengeRow) -> ChallengeRow:
    if row.status != "open":
        raise Refused("challenge_gone", f"That challenge was {row.status}.")
    return row


async def _check_terms(connection: AsyncConnection, row: ChallengeRow, caller_id: str) -> None:
    """Checked on making and again on accepting, since anything may have changed between."""
    other_id = row.opponent_id if caller_id == row.challenger_id else row.challenger_id
    caller = await in_good_standing(connection, caller_id)
    other = await by_id(connection, other_id)
    if not other or other.banned_at is not None or other.kind == "deleted":
        raise Refused("not_eligible", "That player can no longer play here.")
    await check_unblocked(connection, caller_id, other_id)
    if row.rated:
        check_may_be_rated(row.time_control, caller, other)


async def _close(mailing: Mailing, row: ChallengeRow, status: lobby.ChallengeStatus) -> None:
    row = row._replace(status=status)
    await rows.settle(mailing.connection, row)
    await _announce(mailing, row)


async def _announce(mailing: Mailing, row: ChallengeRow) -> lobby.Challenge:
    [challenge] = await _views(mailing.connection, [row], mailing.now)
    paired = [lobby.Paired(row.game_id)] if row.game_id else []
    await mailing.tell((row.challenger_id, row.opponent_id), lobby.Challenged(challenge), *paired)
    return challenge


async def _views(
    connection: AsyncConnection, found: Sequence[ChallengeRow], now: int
) -> list[lobby.Challenge]:
    people = {}
    for variant in {row.variant for row in found}:
        ids = {player for row in found for player in (row.challenger_id, row.opponent_id)}
        people[variant] = await rated_views(connection, ids, variant, now)

    def view(row: ChallengeRow, player_id: str) -> PlayerView:
        if player_id == COMPUTER:
            return computer_view()
        return people[row.variant].get(player_id) or PlayerView(player_id, "", "deleted")

    return [
        lobby.Challenge(
            id=row.id,
            status=row.status,
            challenger=view(row, row.challenger_id),
            opponent=view(row, row.opponent_id),
            variant=row.variant,
            time_control=row.time_control,
            rated=row.rated,
            side=row.side,
            rematch_of=row.rematch_of,
            game=row.game_id,
            created_at=instant(row.created_at),
        )
        for row in found
    ]
