"""Tournaments as the wire shows them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import asdict
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries.players import player_views
from jare_server.games.messages import to_wire
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import DAY_MS
from jare_server.web.messages import instant

from .league_table import league_table
from .messages import LeagueGame, OwnPlace, Standing, Tournament, Tournaments, TournamentSummary
from .queries import entrants, pairings, tournaments
from .queries.entrants import EntrantRow
from .scoring import RUN, arena_points, is_on_a_run
from .terms import TournamentRow

RECENT_GAMES = 5
LISTED = 50
FEATURED_WITHIN_MS = 7 * DAY_MS


class Field(NamedTuple):
    """How a tournament's players stand. `places` has those of the viewers who have entered."""

    players: int
    standings: list[Standing]
    pairings: list[LeagueGame]
    top_game: str | None
    places: dict[str, OwnPlace]


class Views:
    def __init__(self, runtime: Runtime) -> None:
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat

    async def one(self, tournament_id: str, viewer_id: str | None, ranks: range) -> Tournament:
        async with self._database.read() as connection:
            row = await tournaments.get(connection, tournament_id)
            (summary,) = await summaries(connection, [row])
            field = await field_of(connection, row, ranks, [viewer_id] if viewer_id else [])
        return Tournament(
            **asdict(summary),
            now=instant(self._heartbeat.now()),
            players=field.players,
            standings=field.standings,
            pairings=field.pairings,
            top_game=field.top_game,
            me=field.places.get(viewer_id or ""),
        )

    async def listed(self, viewer_id: str | None) -> Tournaments:
        async with self._database.read() as connection:
            rows = await tournaments.listed(connection, viewer_id, LISTED)
            return Tournaments(await summaries(connection, rows))

    async def featured(self, viewer_id: str | None) -> Tournaments:
        before = self._heartbeat.now() + FEATURED_WITHIN_MS
        async with self._database.read() as connection:
            rows = await tournaments.featured(connection, viewer_id, before)
            return Tournaments(await summaries(connection, rows))


async def summaries(
    connection: AsyncConnection, rows: Sequence[TournamentRow]
) -> list[TournamentSummary]:
    organisers = await player_views(connection, {row.organiser_id for row in rows})
    return [
        TournamentSummary(
            id=row.id,
            name=row.name,
            format=row.format,
            status=row.status,
            organiser=organisers.get(row.organiser_id),
            variant=row.variant,
            time_control=to_wire(row.clock),
            days_per_move=row.days_per_move,
            rated=row.rated,
            listed=row.listed,
            max_players=row.max_players,
            starts_at=instant(row.starts_at),
            ends_at=instant(row.ends_at) if row.ends_at else None,
            weekly_in=row.weekly_in,
            next=row.next_id,
        )
        for row in rows
    ]


async def field_of(
    connection: AsyncConnection, row: TournamentRow, ranks: range, viewer_ids: Collection[str]
) -> Field:
    """A league is always given whole, whatever `ranks` asks for."""
    if row.format == "league":
        field = await _league_field(connection, row)
    else:
        field = await _arena_field(connection, row, ranks, viewer_ids)
    if any(id not in field.places for id in viewer_ids):
        for player_id in await entrants.removed(connection, row.id):
            field.places.setdefault(player_id, OwnPlace("removed", None))
    return field


async def _arena_field(
    connection: AsyncConnection, arena: TournamentRow, ranks: range, viewer_ids: Collection[str]
) -> Field:
    running = arena.status == "running"
    page, places = [], {}
    for row in await entrants.ranked(connection, arena.id, ranks, viewer_ids):
        standing = _arena_standing(row)
        if row.rank in ranks:
            page.append(standing)
        doing = (row.game_id, row.waiting) if running else (None, None)
        places[row.player_id] = OwnPlace(row.status, standing, *doing)
    top_game = await entrants.top_game(connection, arena.id) if running else None
    return Field(await entrants.count(connection, arena.id), page, [], top_game, places)


def _arena_standing(row: EntrantRow) -> Standing:
    player = PlayerView(row.player_id, row.name, row.kind)
    recent = tuple(arena_points(row.sheet[-RECENT_GAMES - RUN :])[-RECENT_GAMES:])
    return Standing(
        row.rank, player, row.score, row.games, row.wins, row.status, recent, is_on_a_run(row.sheet)
    )


async def _league_field(connection: AsyncConnection, league: TournamentRow) -> Field:
    statuses = await entrants.statuses(connection, league.id)
    stored = await pairings.of_league(connection, league.id)
    people = await player_views(connection, statuses)
    # Whoever left before the start was never in the table.
    players = [id for id in people if stored or statuses[id] == "active"]
    players.sort(key=list(statuses).index)
    lines = league_table(players, {id for id in players if statuses[id] != "active"}, stored)
    standings = [
        Standing(
            line.rank,
            people[line.player_id],
            line.score,
            line.games,
            line.wins,
            statuses[line.player_id],
            tie_break=line.tie_break,
        )
        for line in lines
    ]
    points = {(line.player_id, other): n for line in lines for other, n in line.points.items()}
    cells = [
        LeagueGame(*pairing, points.get(pairing.players), points.get(pairing.players[::-1]))
        for pairing in stored
    ]
    places = {each.player.id: OwnPlace(each.status, each) for each in standings}
    return Field(len(players), standings, cells, None, places)
