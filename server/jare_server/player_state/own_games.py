"""The part of a player's state that has their open games."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.games.codec import UnknownEvent, decode_event
from jare_server.games.game import Game
from jare_server.games.history import replay
from jare_server.games.messages import to_wire
from jare_server.games.queries import games as game_rows
from jare_server.games.queries import log as game_log
from jare_server.games.queries.seats import Seating, Seats, seats
from jare_server.games.rooms import Rooms
from jare_server.games.views import move_by
from jare_server.notifications.state_watchers import StateWatchers
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import Outage
from jare_server.web.messages import instant

from .limits import StateLimits
from .messages import OwnGame

GAMES_PER_QUERY = 500


class OwnGames:
    """Reads players' open games for their states, and notices when those change.

    A move writes and publishes nothing for this. Each node looks after its own players: it hears
    its own commits, and compares their games with the log to learn of other nodes'.

    Moves are not sent to a player whose every socket watches the game, and so has them already.
    """

    def __init__(
        self, runtime: Runtime, limits: StateLimits, state_watchers: StateWatchers, rooms: Rooms
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._state_watchers = state_watchers
        self._rooms = rooms
        # Each player's games as last read. The player who was checked longest ago comes first.
        self._shown: dict[str, dict[str, Game]] = {}

    async def read(
        self, connection: AsyncConnection, player_ids: Collection[str], now: int
    ) -> dict[str, list[OwnGame]]:
        rows = await game_rows.unfinished_of_any(connection, player_ids)
        known = {id: game for p in player_ids for id, game in self._shown.get(p, {}).items()}
        own: dict[str, list[OwnGame]] = {player_id: [] for player_id in player_ids}
        shown: dict[str, dict[str, Game]] = {}
        outages = self._heartbeat.outages
        for start in range(0, len(rows), GAMES_PER_QUERY):
            rematch_of = {row.id: row.rematch_of for row in rows[start : start + GAMES_PER_QUERY]}
            games = await self._current(connection, list(rematch_of), known)
            named = await seats(connection, [Seating.of(game) for game in games])
            for game, players in zip(games, named, strict=True):
                for player_id in own.keys() & {game.white, game.black}:
                    view = _view(game, players, player_id, rematch_of[game.id], outages)
                    own[player_id].append(view)
                    shown.setdefault(player_id, {})[game.id] = game
        for player_id in own.keys() - shown.keys():
            self._shown.pop(player_id, None)
        self._shown.update(shown)
        return own

    def hear(self, game: Game) -> None:
        """Takes a state that this node has committed. It runs for every move, so it does little."""
        for player_id in (game.white, game.black):
            shown = self._shown.get(player_id or "")
            if shown and player_id and (was := shown.get(game.id)):
                self._compare(player_id, was, game)

    async def check(self) -> None:
        """Looks for changes in some watching players' games, taking the players in turn."""
        unwatched: list[tuple[str, Game]] = []
        checked = 0
        for player_id in list(self._shown):
            if checked >= self._limits.games_per_check:
                break
            shown = self._shown.pop(player_id)
            if player_id not in self._state_watchers.sockets:
                continue
            self._shown[player_id] = shown
            checked += len(shown)
            for was in shown.values():
                if (room := self._rooms.loaded(was.id)) and room.watchers.clients:
                    self._compare(player_id, was, room.game)
                else:
                    unwatched.append((player_id, was))
        if unwatched:
            async with self._database.read() as connection:
                changed = await game_log.ending_otherwise(connection, [was for _, was in unwatched])
            self._state_watchers.refresh(id for id, was in unwatched if was.id in changed)

    def _compare(self, player_id: str, was: Game, game: Game) -> None:
        if game.seq == was.seq or not (sockets := self._state_watchers.sockets.get(player_id)):
            return
        room = self._rooms.loaded(game.id)
        if game.status != was.status or not (room and sockets <= room.watchers.clients):
            self._state_watchers.refresh([player_id])

    async def _current(
        self, connection: AsyncConnection, ids: Sequence[str], known: dict[str, Game]
    ) -> list[Game]:
        """Those that are still open. A log is replayed only if no copy in memory is as new."""
        copies = {
            game_id: game
            for game_id in ids
            if (game := room.game if (room := self._rooms.loaded(game_id)) else known.get(game_id))
        }
        stale = await game_log.ending_otherwise(connection, [*copies.values()]) if copies else set()
        games = [game for game in copies.values() if game.id not in stale]
        behind = [(game_id, 0) for game_id in ids if game_id in stale or game_id not in copies]
        logs = await game_log.tails(connection, behind) if behind else []
        for (game_id, _), log in zip(behind, logs, strict=True):
            # A game that this release cannot read must not cost the player the rest.
            with suppress(UnknownEvent):
                games += [replay(game_id, list(map(decode_event, log))).game] if log else []
            await asyncio.sleep(0)
        return [game for game in games if game.status != "ended"]


def _view(
    game: Game, players: Seats, player_id: str, rematch_of: str | None, outages: Sequence[Outage]
) -> OwnGame:
    terms = game.terms
    return OwnGame(
        id=game.id,
        variant=terms.variant,
        source=terms.source,
        status=game.status,
        rated=terms.rated,
        created_at=instant(terms.at),
        position=str(game.position),
        move_count=len(game.moves),
        your_turn=game.status == "playing" and game.player(game.position.turn) == player_id,
        opponent=next((seat for seat in players if seat and seat.id != player_id), None),
        time_control=to_wire(terms.time_control),
        rematch_of=rematch_of,
        days_per_move=terms.days_per_move,
        move_by=move_by(game, outages),
        tournament=terms.tournament,
    )
