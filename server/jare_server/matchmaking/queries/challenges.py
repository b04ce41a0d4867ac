"""Challenges' rows, and the chain of rematches behind a game."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, delete, exists, insert, literal, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.tables import players
from jare_server.games.events import Reason
from jare_server.games.messages import TimeControl
from jare_server.games.tables import games
from jare_server.inbox.notice import Notice
from jare_server.inbox.tables import notifications
from jare_server.vocabulary import Side, SideChoice, VariantId

from ..messages import ChallengeStatus
from ..tables import challenges

LONGEST_SERIES = 1_000
MOST_STALE_NOTICES = 1_000


class ChallengeRow(NamedTuple):
    id: str
    status: ChallengeStatus
    challenger_id: str
    opponent_id: str
    variant: VariantId
    initial: int | None
    increment: int | None
    rated: bool
    side: SideChoice
    rematch_of: str | None
    game_id: str | None
    created_at: int
    days_per_move: int | None = None
    position: str | None = None

    @property
    def players(self) -> frozenset[str]:
        return frozenset((self.challenger_id, self.opponent_id))

    @property
    def time_control(self) -> TimeControl | None:
        return TimeControl(self.initial, self.increment or 0) if self.initial else None


async def add(connection: AsyncConnection, row: ChallengeRow) -> None:
    await connection.execute(insert(challenges), row._asdict())


async def settle(connection: AsyncConnection, row: ChallengeRow) -> None:
    statement = update(challenges).where(challenges.c.id == row.id)
    await connection.execute(statement.values(status=row.status, game_id=row.game_id))


async def mark_declined(connection: AsyncConnection, challenge_id: str, now: int) -> None:
    statement = update(challenges).where(challenges.c.id == challenge_id)
    await connection.execute(statement.values(declined_at=now))


async def decline_times(
    connection: AsyncConnection, challenger_id: str, opponent_id: str
) -> list[int]:
    """When the opponent declined this challenger, as far back as answered challenges are kept."""
    query = select(challenges.c.declined_at).where(
        challenges.c.challenger_id == challenger_id,
        challenges.c.opponent_id == opponent_id,
        challenges.c.declined_at.is_not(None),
    )
    return list(await connection.scalars(query))


async def open_for(connection: AsyncConnection, *player_ids: str) -> list[ChallengeRow]:
    """The open challenges to and from these players, oldest first."""
    return await _read(connection, _where(challenges.c.status == "open", _involves(player_ids)))


async def is_accepted(connection: AsyncConnection, challenge_id: str) -> bool:
    query = _where(challenges.c.id == challenge_id, challenges.c.status == "accepted")
    return bool(await _read(connection, query))


async def lock(connection: AsyncConnection, challenge_id: str) -> ChallengeRow | None:
    query = _where(challenges.c.id == challenge_id).with_for_update()
    return next(iter(await _read(connection, query)), None)


async def lock_rematch(connection: AsyncConnection, game_id: str) -> ChallengeRow | None:
    """A game's open or accepted rematch. Its row is the lock, since there may be none yet."""
    await connection.execute(select(games.c.id).where(games.c.id == game_id).with_for_update())
    standing = challenges.c.status.in_(("open", "accepted"))
    query = _where(challenges.c.rematch_of == game_id, standing).with_for_update()
    return next(iter(await _read(connection, query)), None)


async def lock_open_for(connection: AsyncConnection, player_id: str) -> list[ChallengeRow]:
    query = _where(challenges.c.status == "open", _involves([player_id]))
    return await _read(connection, query.with_for_update(skip_locked=True))


async def lock_live_from(
    connection: AsyncConnection, player_ids: Collection[str]
) -> list[ChallengeRow]:
    """Their open challenges to games that are not slow. A bot's are left out."""
    people = select(players.c.id).where(players.c.id.in_(player_ids), players.c.kind != "bot")
    query = _where(
        challenges.c.status == "open",
        challenges.c.challenger_id.in_(people),
        challenges.c.days_per_move.is_(None),
    )
    return await _read(connection, query.with_for_update(skip_locked=True))


async def lock_unanswered(
    connection: AsyncConnection, made_before: int, slow_made_before: int, limit: int
) -> list[ChallengeRow]:
    query = _where(challenges.c.status == "open", _older(made_before, slow_made_before))
    return await _read(connection, query.limit(limit).with_for_update(skip_locked=True))


async def forget_answered(
    connection: AsyncConnection, made_before: int, slow_made_before: int
) -> None:
    answered = challenges.c.status.in_(("accepted", "declined", "withdrawn"))
    await connection.execute(
        delete(challenges).where(answered, _older(made_before, slow_made_before))
    )


async def stale_notices(connection: AsyncConnection) -> list[Notice]:
    """The notifications of challenges that are no longer open."""
    notified = notifications.c
    still_open = exists().where(challenges.c.id == notified.subject, challenges.c.status == "open")
    query = select(*notified["player_id", "kind", "subject", "detail"])
    query = query.where(notified.kind == "challenge", ~still_open).limit(MOST_STALE_NOTICES)
    return [Notice(*row) for row in await connection.execute(query)]


async def next_game(connection: AsyncConnection, game_id: str) -> str | None:
    query = select(games.c.id).where(games.c.rematch_of == game_id)
    return (await connection.execute(query)).scalar()


async def was_played_on(connection: AsyncConnection, game_id: str) -> bool:
    """Whether a game went on from the board of the one before, which changes the variant."""
    before = games.alias()
    query = select(games.c.id).join(before, before.c.id == games.c.rematch_of)
    query = query.where(games.c.id == game_id, games.c.variant != before.c.variant)
    return (await connection.execute(query)).first() is not None


async def series(
    connection: AsyncConnection, game_id: str
) -> Sequence[tuple[VariantId, Side | None, Reason | None]]:
    """A game's variant, winner and reason, then those of the game that it followed, and so on."""
    columns = (games.c.rematch_of, games.c.variant, games.c.winner, games.c.reason)
    last = select(literal(1).label("back"), *columns).where(games.c.id == game_id)
    chain = last.cte("chain", recursive=True)
    earlier = select(chain.c.back + 1, *columns).where(
        games.c.id == chain.c.rematch_of, chain.c.back < LONGEST_SERIES
    )
    chain = chain.union_all(earlier)
    query = select(chain.c.variant, chain.c.winner, chain.c.reason).order_by(chain.c.back)
    return (await connection.execute(query)).all()


def _older(made_before: int, slow_made_before: int) -> ColumnElement[bool]:
    slow, made = challenges.c.days_per_move.is_not(None), challenges.c.created_at
    return (slow & (made < slow_made_before)) | (~slow & (made < made_before))


def _involves(player_ids: Collection[str]) -> ColumnElement[bool]:
    return or_(challenges.c.challenger_id.in_(player_ids), challenges.c.opponent_id.in_(player_ids))


def _where(*conditions: ColumnElement[bool]) -> Select[*tuple[object, ...]]:
    columns = challenges.c[ChallengeRow._fields]
    return select(*columns).where(*conditions).order_by(challenges.c.created_at)


async def _read(
    connection: AsyncConnection, query: Select[*tuple[object, ...]]
) -> list[ChallengeRow]:
    return [ChallengeRow._make(row) for row in (await connection.execute(query)).all()]


async def erase(connection: AsyncConnection, player_id: str) -> None:
    for column in challenges.c["challenger_id", "opponent_id"]:
        await connection.execute(delete(challenges).where(column == player_id))
