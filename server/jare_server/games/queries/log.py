"""Games' logs: appending to them and reading them back."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

import msgspec
from sqlalchemy import TextClause, bindparam, delete, insert, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.ratings import queries as ratings
from jare_server.ratings.queries import RatedResult
from jare_server.runtime.database import Database, upsert

from ..codec import UnknownEvent, decode_event, encode_event
from ..events import Event
from ..game import Game
from ..packing import unpack_from
from ..tables import events, games


class Append(msgspec.Struct, frozen=True):
    """New events and the state that they lead to.

    With `summarise`, the game's row is rewritten too, and gets this `check_at`. `follows` is the
    stamp of the event that these come after. A failover can lose events, and others then take their
    seqs, so a seq alone does not say which event is meant.
    """

    game: Game
    events: Sequence[Event]
    summarise: bool = False
    check_at: int | None = None
    follows: int | None = None

    @property
    def first_seq(self) -> int:
        return self.game.seq - len(self.events) + 1

    @property
    def ends_game(self) -> bool:
        return self.summarise and self.game.status == "ended"


async def create(connection: AsyncConnection, *firsts: Append, **columns: Any) -> None:
    """Stores new games from their first events. `columns` are any more for their rows."""
    await connection.execute(insert(events), [row for first in firsts for row in _rows(first)])
    rows = [_terms(first.game) | _summary(first) | columns for first in firsts]
    await connection.execute(insert(games), rows)


async def create_row(connection: AsyncConnection, game: Game, **columns: Any) -> bool:
    """Stores the row of a game that arrives finished, and says so, unless its id is taken."""
    row = _terms(game) | _summary(Append(game, ())) | columns
    statement = upsert(connection, games).on_conflict_do_nothing(index_elements=["id"])
    return bool(await connection.scalar(statement.returning(games.c.id), row))


def _terms(game: Game) -> dict[str, Any]:
    control = game.terms.time_control
    return {
        "id": game.id,
        "variant": game.terms.variant,
        "source": game.terms.source,
        "level": game.terms.level,
        "rated": game.terms.rated,
        "initial": control and control.initial,
        "increment": control and control.increment,
        "days_per_move": game.terms.days_per_move,
        "tournament_id": game.terms.tournament,
        "offline": game.terms.offline,
        "created_at": game.terms.at,
    }


async def append(connection: AsyncConnection, batch: Sequence[Append]) -> set[str]:
    """Appends to many games, at most once each, and gives the ids of those that won their seq.

    Locks are taken on events, then games, then ratings, each in key order, so that two nodes'
    batches cannot deadlock.
    """
    batch = sorted(batch, key=_game_id)
    won = set(await connection.scalars(*_claim(batch, connection.dialect.name == "sqlite")))
    winners = [entry for entry in batch if entry.game.id in won]
    if rest := [row for entry in winners if len(entry.events) > 1 for row in _rows(entry)[1:]]:
        await connection.execute(insert(events), rest)
    if rows := [_summary(entry) | {"key": entry.game.id} for entry in winners if entry.summarise]:
        await connection.execute(update(games).where(games.c.id == bindparam("key")), rows)
    ended = [entry.game for entry in winners if entry.ends_game]
    if rated := [game for game in ended if game.changes_ratings]:
        await ratings.settle(connection, list(map(_result, rated)))
    return won


async def append_alone(database: Database, batch: Sequence[Append]) -> set[str]:
    """Commits what `append` would, for a batch that `is_one_statement`."""
    rows = await database.write_alone(*_claim(sorted(batch, key=_game_id), database.embedded))
    return {row[0] for row in rows}


_game_id = attrgetter("game.id")


def _result(game: Game) -> RatedResult:
    white, black = game.white or "", game.black or ""
    return RatedResult(game.id, game.terms.variant, white, black, game.winner, game.at)


def is_one_statement(batch: Sequence[Append]) -> bool:
    """Whether `append` would only claim, as it does for moves that leave their games going."""
    return not any(entry.summarise or len(entry.events) > 1 for entry in batch)


# One statement whatever the batch's size, so PostgreSQL prepares it once. The event before is
# known by its stamp's digits, which is far cheaper than parsing it.
#
# A packed log has no event to follow. But a statement that began just before the packing commits
# still sees the rows, and finds its seq free a moment later. So it must see the event as the last.
#
# Texts are sent one to a line, since the driver spends microseconds on each text in an array.
_CLAIM_ON_POSTGRES = text(
    "INSERT INTO events (game_id, seq, data) SELECT id, number, event FROM unnest("
    "  string_to_array(:ids, chr(10)), CAST(string_to_array(:seqs, chr(10)) AS int[]),"
    "  string_to_array(:data, chr(10)), string_to_array(:stamps, chr(10))"
    " ) AS new (id, number, event, stamp)"
    " WHERE (SELECT seq = number - 1 AND strpos(data, coalesce(stamp, '')) > 0"
    "  FROM events WHERE game_id = id ORDER BY seq DESC LIMIT 1)"
    " ON CONFLICT DO NOTHING RETURNING game_id"
)
_CLAIM_ON_SQLITE = text(
    "INSERT INTO events (game_id, seq, data) SELECT id, number, event FROM ("
    "  SELECT json_extract(value, '$[0]') AS id,"
    "  CAST(json_extract(value, '$[1]') AS integer) AS number,"
    "  json_extract(value, '$[2]') AS event, json_extract(value, '$[3]') AS stamp"
    "  FROM json_each(:rows))"
    " WHERE instr((SELECT data FROM events WHERE game_id = id AND seq = number - 1), stamp) > 0"
    " ON CONFLICT DO NOTHING RETURNING game_id"
)


def _claim(batch: Sequence[Append], on_sqlite: bool) -> tuple[TextClause, dict[str, Any]]:
    """A statement that writes each append's first event, if the log ends with what it follows."""
    rows = [
        (
            entry.game.id,
            str(entry.first_seq),
            encode_event(entry.events[0]),
            str(entry.follows or ""),
        )
        for entry in batch
    ]
    if on_sqlite:
        return _CLAIM_ON_SQLITE, {"rows": msgspec.json.encode(rows).decode()}
    ids, seqs, data, stamps = map("\n".join, zip(*rows, strict=True))
    return _CLAIM_ON_POSTGRES, {"ids": ids, "seqs": seqs, "data": data, "stamps": stamps}


async def end_early(connection: AsyncConnection, ending: Append) -> None:
    """Puts an ending in place of all events from its seq on. It changes no rating."""
    game = ending.game
    later = (events.c.game_id == game.id) & (events.c.seq >= ending.first_seq)
    await connection.execute(delete(events).where(later))
    await connection.execute(upsert(connection, events).on_conflict_do_nothing(), _rows(ending))
    await connection.execute(update(games).where(games.c.id == game.id).values(_summary(ending)))


async def erase(connection: AsyncConnection, game_ids: Sequence[str]) -> None:
    """Deletes games, with their logs in either form."""
    # A game's row goes first, as the packer locks it first. A packed log goes with it.
    await connection.execute(delete(games).where(games.c.id.in_(game_ids)))
    await connection.execute(delete(events).where(events.c.game_id.in_(game_ids)))


async def try_room(connection: AsyncConnection, key: str) -> None:
    """Fails if the logs cannot grow. It adds a few pages of rows under `key`, and deletes them."""
    game_id = f"trial {key}"
    rows = [{"game_id": game_id, "seq": seq, "data": " " * 200} for seq in range(300)]
    await connection.execute(insert(events), rows)
    await connection.execute(delete(events).where(events.c.game_id == game_id))


def _rows(entry: Append) -> list[dict[str, Any]]:
    return [
        {"game_id": entry.game.id, "seq": seq, "data": encode_event(event)}
        for seq, event in enumerate(entry.events, entry.first_seq)
    ]


def _summary(entry: Append) -> dict[str, Any]:
    game = entry.game
    return {
        "status": game.status,
        "white_id": game.white,
        "black_id": game.black,
        "ended_at": game.at if game.status == "ended" else None,
        "check_at": entry.check_at,
        "position": str(game.position),
        "move_count": len(game.moves),
        "turn_began_at": game.move_due_at and game.active_at,
        "move_due_at": game.move_due_at,
        "winner": game.winner,
        "reason": game.reason,
        "quitter_id": game.quitter and game.player(game.quitter),
    }


# For each (id, seq) in a JSON list, that game's events from there on, or its packed log. The
# subquery keeps PostgreSQL on the index, even with a plan that it made while the table was small.
_TAILS = {
    "postgresql": text(
        "SELECT number - 1, seq, data, packed"
        " FROM json_array_elements(CAST(CAST(:wanted AS text) AS json))"
        " WITH ORDINALITY AS wanted (value, number),"
        " LATERAL (SELECT seq, data, NULL AS packed FROM events"
        "  WHERE game_id = value ->> 0 AND seq >= CAST(value ->> 1 AS int)"
        "  UNION ALL SELECT head, NULL, data FROM packed_logs WHERE game_id = value ->> 0"
        "  ORDER BY seq) AS tail"
        " ORDER BY number, seq"
    ),
    "sqlite": text(
        "SELECT key, seq, data, NULL FROM json_each(:wanted) CROSS JOIN events"
        " WHERE game_id = json_extract(value, '$[0]') AND seq >= json_extract(value, '$[1]')"
        " UNION ALL SELECT key, head, NULL, data FROM json_each(:wanted) CROSS JOIN packed_logs"
        " WHERE game_id = json_extract(value, '$[0]')"
        " ORDER BY 1, 2"
    ),
}


async def tails(connection: AsyncConnection, wanted: Sequence[tuple[str, int]]) -> list[list[str]]:
    """Each game's events from its seq on, still encoded, so that one cannot spoil the rest."""
    parameters = {"wanted": msgspec.json.encode(wanted).decode()}
    rows = (await connection.execute(_TAILS[connection.dialect.name], parameters)).all()
    found: list[list[str]] = [[] for _ in wanted]
    unpacked = {}
    for index, seq, data, packed in rows:
        if packed is None:
            found[index].append(data)
            continue
        try:
            unpacked[index] = unpack_from(packed, wanted[index][1], head=seq)
        except UnknownEvent:
            # No event decodes from this, so only the caller who wants that game hears of it.
            unpacked[index] = [""]
    return [unpacked.get(index, tail) for index, tail in enumerate(found)]


async def read(connection: AsyncConnection, game_id: str, from_seq: int = 0) -> list[Event]:
    """A game's events from `from_seq` on: none if there is no such game."""
    (tail,) = await tails(connection, [(game_id, from_seq)])
    return [decode_event(data) for data in tail]


async def numbered(connection: AsyncConnection, game_id: str) -> list[tuple[int, str]]:
    """A game's rows of events in order, each with its seq. A packed log has none."""
    query = select(events.c.seq, events.c.data).filter_by(game_id=game_id).order_by(events.c.seq)
    return [(seq, data) for seq, data in await connection.execute(query)]


_ENDING_OTHERWISE = {
    "postgresql": text(
        "SELECT id FROM unnest(CAST(:ids AS text[]), CAST(:seqs AS int[]), CAST(:stamps AS text[]))"
        " AS known (id, number, stamp)"
        " WHERE coalesce((SELECT seq = number AND strpos(data, stamp) > 0"
        "  FROM events WHERE game_id = id ORDER BY seq DESC LIMIT 1),"
        "  (SELECT head = number AND CAST(ended_at AS text) = stamp FROM packed_logs, games"
        "  WHERE game_id = known.id AND games.id = known.id)) IS NOT TRUE"
    ),
    "sqlite": text(
        "SELECT json_extract(value, '$[0]') FROM json_each(:rows)"
        " WHERE coalesce((SELECT seq = json_extract(value, '$[1]')"
        "  AND instr(data, json_extract(value, '$[2]')) > 0 FROM events"
        "  WHERE game_id = json_extract(value, '$[0]') ORDER BY seq DESC LIMIT 1),"
        "  (SELECT head = json_extract(value, '$[1]')"
        "  AND CAST(ended_at AS text) = json_extract(value, '$[2]') FROM packed_logs, games"
        "  WHERE game_id = json_extract(value, '$[0]') AND games.id = game_id)) IS NOT TRUE"
    ),
}


async def ending_otherwise(connection: AsyncConnection, known: Sequence[Game]) -> set[str]:
    """The ids of those games, of any number, whose logs do not end with the state's last event."""
    columns: dict[str, Any] = {
        "ids": [game.id for game in known],
        "seqs": [game.seq for game in known],
        "stamps": [str(game.at) for game in known],
    }
    if connection.dialect.name == "sqlite":
        columns = {"rows": msgspec.json.encode(list(zip(*columns.values(), strict=True))).decode()}
    return set(await connection.scalars(_ENDING_OTHERWISE[connection.dialect.name], columns))
