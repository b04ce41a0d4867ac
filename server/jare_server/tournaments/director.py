"""Moves each tournament on when it is due: the reminder, the start, each step, and the end.

No node owns a tournament. A step is one transaction under a lock on the tournament's row, and it
writes when the next is due. So if a node dies, a step has happened whole or not at all.
"""

import asyncio
import time
from collections.abc import Collection

import structlog

from jare_server.accounts.queries.players import by_id
from jare_server.errors import Refused
from jare_server.games.game import Game
from jare_server.inbox.inbox import Inbox
from jare_server.runtime.heartbeat import LIVE_MS
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every, sleep_until_set
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import MINUTE_MS, SECOND_MS
from jare_server.web.hub import Hub

from .arenas import Arenas
from .leagues import Leagues
from .limits import TournamentLimits
from .notices import notices
from .queries import entrants, pairings, tournaments
from .terms import TournamentRow
from .weekly import next_start

log = structlog.get_logger()

REST_S = 0.02
RETRY_S = 0.5
# A game that ended in time may still be in another node's batch. The result waits this long for
# it, and is corrected if it comes within the longer time.
SETTLE_MS = SECOND_MS // 2
LATE_COMMITS_MS = MINUTE_MS
# The bus cannot say who is online for a moment whenever a node starts or dies.
BLIND_S = LIVE_MS / 1000 + 2

_CHANNEL = "tournaments"


class Director:
    def __init__(
        self,
        runtime: Runtime,
        limits: TournamentLimits,
        hub: Hub,
        inbox: Inbox,
        arenas: Arenas,
        leagues: Leagues,
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._transaction = runtime.transaction
        self._heartbeat = runtime.heartbeat
        self._bus = runtime.bus
        self._hub = hub
        self._inbox = inbox
        self._arenas = arenas
        self._leagues = leagues
        self._woken = asyncio.Event()
        self._hurried: set[str] = set()
        self._blind_since: dict[str, float] = {}
        runtime.bus.subscribe(_CHANNEL, lambda _: self._woken.set())

    def wake(self) -> None:
        """Has every node look now for tournaments that are due."""
        self._woken.set()
        self._bus.publish(_CHANNEL, b"")

    def hurry(self, tournament_id: str) -> None:
        """Has this node take a step now, though none is due."""
        self._hurried.add(tournament_id)
        self._woken.set()

    def hear(self, game: Game) -> None:
        """Takes a state that this node has committed. It runs for every move, so it does little."""
        if game.terms.tournament and game.status == "ended" and game.policy.slow:
            self.hurry(game.terms.tournament)

    async def hurry_those_of(self, player_id: str) -> None:
        async with self._database.read() as connection:
            for tournament_id in await entrants.open_ids_of(connection, player_id):
                self.hurry(tournament_id)

    async def run(self) -> None:
        await every(REST_S, self._take_due_steps)

    async def _take_due_steps(self) -> None:
        try:
            await self._heartbeat.wait_fresh()
            async with self._database.read() as connection:
                due_at = await tournaments.soonest_due(connection)
        except Refused:
            await asyncio.sleep(RETRY_S)
            return
        now = self._heartbeat.now()
        hurried, self._hurried = self._hurried, set()
        if not (due := hurried | {id for id, at in due_at.items() if at <= now}):
            waits_s = ((at - now) / 1000 for at in due_at.values())
            await sleep_until_set(min([self._limits.poll_s, *waits_s]), self._woken)
            return
        failed = {id for id in due if not await self._try_step(id, hurried=id in hurried)}
        self._hurried |= failed & hurried
        if failed == due:
            await asyncio.sleep(RETRY_S)

    async def _try_step(self, tournament_id: str, *, hurried: bool) -> bool:
        """One tournament's trouble must not hold up the others."""
        try:
            return await self._step(tournament_id, hurried=hurried)
        except Refused as refused:
            return refused.problem.code == "not_found"
        except Exception:
            log.exception("a tournament's step failed", tournament=tournament_id)
            return False

    async def _step(self, tournament_id: str, *, hurried: bool) -> bool:
        """False if another transaction has the tournament."""
        async with self._database.read() as connection:
            seen = await tournaments.get(connection, tournament_id)
        # Whatever may be slow comes before the transaction.
        online = await self._online(seen)
        if seen.format == "league" and seen.status == "running":
            await self._leagues.forfeit_for_leavers(seen)
        async with self._transaction() as transaction:
            row = await tournaments.try_lock(transaction.connection, tournament_id)
            if row and row.due_at is not None and (hurried or row.due_at <= transaction.now):
                row = await self._advance(transaction, row, online)
                await tournaments.save(transaction.connection, row)
        return row is not None

    async def _online(self, tournament: TournamentRow) -> Collection[str]:
        """The entrants with a socket. If the bus cannot say for long, they all get their chance."""
        blind_since = self._blind_since.pop(tournament.id, time.monotonic())
        if tournament.format != "arena" or tournament.status != "running":
            return ()
        async with self._database.read() as connection:
            ids = await entrants.active_ids(connection, tournament.id)
        online = {id for id in ids if id in self._hub.players}
        if not (peers := self._heartbeat.peers):
            return online
        if (elsewhere := await self._bus.present({*ids} - online, peers)) is not None:
            return online | elsewhere
        self._blind_since[tournament.id] = blind_since
        return set(ids) if time.monotonic() - blind_since > BLIND_S else online

    async def _advance(
        self, transaction: Transaction, row: TournamentRow, online: Collection[str]
    ) -> TournamentRow:
        now, limits = transaction.now, self._limits
        if row.status != "finished" and await entrants.remove_banned(
            transaction.connection, row.id
        ):
            # The next step begins by ending their league games.
            return row._replace(due_at=now)
        if row.status == "scheduled":
            return await self._prepare(transaction, row)
        if row.format == "league":
            going_on = await self._leagues.advance(transaction, row)
            if not going_on and not row.is_over(now):
                return row._replace(status="finished", due_at=None)
            due_at = now + limits.league_step_ms
        else:
            more = await self._arenas.score(transaction, row)
            if not row.is_over(now):
                more |= await self._arenas.pair(transaction, row, online)
            if more:
                return row._replace(due_at=now)
            due_at = now + limits.arena_step_ms
        if row.ends_at is None:
            return row._replace(due_at=due_at)
        if now < row.ends_at + SETTLE_MS:
            return row._replace(due_at=min(due_at, row.ends_at + SETTLE_MS))
        open_games = await pairings.any_unscored(transaction.connection, row.id)
        awaited = open_games and now < row.ends_at + LATE_COMMITS_MS
        return row._replace(status="finished", due_at=due_at if awaited else None)

    async def _prepare(self, transaction: Transaction, row: TournamentRow) -> TournamentRow:
        """Reminds the players or starts the tournament, whichever is due."""
        now, remind_at = transaction.now, row.starts_at - self._limits.reminder_ms
        if now < remind_at:
            return row._replace(due_at=remind_at)
        if not row.reminded and not row.is_over(now):
            players = await entrants.active_ids(transaction.connection, row.id)
            await self._inbox.notify(transaction, notices(row, "soon", players, now))
        if now < row.starts_at:
            return row._replace(reminded=True, due_at=row.starts_at)
        if row.format == "league":
            await self._leagues.begin(transaction, row)
        next_id = await self._add_next_week(transaction, row)
        return row._replace(status="running", reminded=True, due_at=now, next_id=next_id)

    async def _add_next_week(self, transaction: Transaction, row: TournamentRow) -> str | None:
        """A weekly arena stops when its organiser is banned or deletes their account."""
        if not (row.weekly_in and row.ends_at):
            return None
        organiser = await by_id(transaction.connection, row.organiser_id)
        if not organiser or organiser.kind == "deleted" or organiser.banned_at is not None:
            return None
        starts_at = next_start(row.first_starts_at, row.weekly_in, transaction.now)
        ends_at = starts_at + row.ends_at - row.starts_at
        following = row._replace(id=new_id(), starts_at=starts_at, ends_at=ends_at, reminded=False)
        await tournaments.add(transaction.connection, following)
        return following.id
