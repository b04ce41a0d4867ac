"""A game's state, and what each event of its log does to it."""

from collections.abc import Iterable
from sys import intern
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from jare_engine import Position, Side

from . import events
from .clock import Clock
from .events import Event, OfferKind, Reason
from .policy import Policy, policy_of

Status = Literal["waiting", "playing", "ended"]


class Offer(Struct, frozen=True):
    """An open offer, made by `side` in the event numbered `seq`."""

    kind: OfferKind
    side: Side
    seq: int


# A game keeps its position after every so many moves, so that a takeback replays no more than that.
# It is more than placing takes, so the first jare is settled by the first of them.
CHECKPOINT_MOVES = 64

COMPUTER = "computer"
"""The player id of the computer's seat."""


class Game(Struct, frozen=True, gc=False):
    id: str
    terms: events.Created
    policy: Policy
    start: Position
    position: Position
    status: Status
    white: str | None
    black: str | None
    clock: Clock | None
    # The stamp of the last event, of the last to set the clocks, and of the last join or move.
    at: int
    clock_at: int
    active_at: int
    seq: int = 0
    # Side by side: each move that stands, who made it, and the seq of its event.
    moves: tuple[str, ...] = ()
    movers: tuple[Side, ...] = ()
    move_seqs: tuple[int, ...] = ()
    checkpoints: tuple[Position, ...] = ()
    takeback_seq: int = 0
    # The seq of the move by which each side had moved, or 0 until then. A takeback leaves it set.
    started_seq: int = 0
    # In a slow game: the extra time given for this move, and the latest warning that it is low.
    given_ms: int = 0
    warning: int = 0
    offers: tuple[Offer, ...] = ()
    # Offers made since the last move, which their makers may not repeat yet.
    offered: tuple[tuple[OfferKind, Side], ...] = ()
    first_jare: Side | None = None
    winner: Side | None = None
    reason: Reason | None = None
    quitter: Side | None = None

    @property
    def started(self) -> bool:
        """Whether each side has moved, so that the clocks run and it is too late to abort."""
        return self.started_seq > 0

    @property
    def changes_ratings(self) -> bool:
        """Whether its ending is rated. Nobody wins or loses rating before both have moved."""
        return self.terms.rated and self.started

    @property
    def move_due_at(self) -> int | None:
        """In a slow game under way, when the next move is due, leaving outages aside."""
        if self.policy.move_ms is None or self.status != "playing":
            return None
        return self.active_at + self.policy.move_ms + self.given_ms

    @property
    def board_seq(self) -> int:
        """The seq of the last move or takeback."""
        return max(self.move_seqs[-1] if self.move_seqs else 0, self.takeback_seq)

    @property
    def draw_limits(self) -> bool:
        """Imported games were played under other sites' limits."""
        return not self.policy.imported

    @property
    def computer_to_move(self) -> bool:
        mover = self.white if self.position.turn == "white" else self.black
        return mover == COMPUTER and self.status == "playing"

    @property
    def computers_opponent(self) -> str | None:
        """The id of whoever plays against the computer, or None in any other game."""
        if self.white == COMPUTER:
            return self.black
        return self.white if self.black == COMPUTER else None

    def player(self, side: Side) -> str | None:
        return self.white if side == "white" else self.black

    def side_of(self, player: str) -> Side | None:
        """The player's side. With two people on one device, it is the side to move."""
        if player == self.white:
            return self.position.turn if player == self.black else "white"
        return "black" if player == self.black else None

    def used_ms(self, now: int) -> int:
        """What the running clock has lost since it was set. The computer pays when it moves."""
        return 0 if self.computer_to_move else max(0, now - self.clock_at)

    def clock_as_of(self, now: int) -> Clock | None:
        return self.clock and self.clock.after(self.used_ms(now), self.clock.running)


Step = tuple[Event, Game]
"""An event, and the state that it led to."""


def begin(game_id: str, terms: events.Created, policy: Policy | None = None) -> Game:
    """The state after a log's first event. By default, the game has its terms' own policy."""
    policy = policy or policy_of(terms)
    start = (
        Position.parse(terms.variant, terms.position)
        if terms.position
        else Position.start(terms.variant)
    )
    seated = (terms.white and terms.black) or policy.imported
    return Game(
        id=game_id,
        terms=terms,
        policy=policy,
        start=start,
        position=start,
        status="playing" if seated else "waiting",
        white=terms.white,
        black=terms.black,
        clock=Clock.set_to(terms.time_control) if terms.time_control else None,
        at=terms.at,
        clock_at=terms.at,
        active_at=terms.at,
        first_jare=_first_jare(start),
    )


def steps(game: Game, log: Iterable[Event]) -> list[Step]:
    return [(event, game := apply(game, event)) for event in log]


def apply(game: Game, event: Event) -> Game:
    """The state after one more event."""
    if isinstance(event, events.Moved):
        return after_move(game, event, game.position.play(event.move, draw_limits=game.draw_limits))
    seq, at = game.seq + 1, event.at
    game = replace(game, seq=seq, at=at)
    match event:
        case events.Joined():
            return replace(game, status="playing", active_at=at, **{event.side: event.player})
        case events.Reseated():
            return replace(game, white=event.white, black=event.black)
        case events.Offered():
            return replace(
                game,
                offers=(*game.offers, Offer(event.kind, event.side, seq)),
                offered=(*game.offered, (event.kind, event.side)),
            )
        case events.Declined():
            return replace(game, offers=tuple(o for o in game.offers if o.kind != event.kind))
        case events.TookBack():
            return _took_back(game, event)
        case events.TimeReturned():
            return replace(game, clock=event.clock, clock_at=at)
        case events.TimeGiven():
            # The last warning is then due again, before the new deadline.
            return replace(game, given_ms=game.given_ms + event.ms, warning=min(game.warning, 1))
        case events.TimeLow():
            return replace(game, warning=event.warning)
        case events.Ended():
            return replace(
                game,
                status="ended",
                winner=event.winner,
                reason=event.reason,
                quitter=event.quitter,
                clock=event.clock,
                clock_at=at,
                offers=(),
            )
    raise ValueError(f"game {game.id} is created twice")


def after_move(game: Game, event: events.Moved, position: Position) -> Game:
    """The state after a move that led to `position`."""
    seq, at, mover = game.seq + 1, event.at, game.position.turn
    after = replace(
        game,
        seq=seq,
        at=at,
        clock_at=at,
        active_at=at,
        clock=event.clock,
        position=position,
        # Unpacking would copy each tuple twice.
        moves=game.moves + (intern(event.move),),  # noqa: RUF005
        movers=game.movers + (mover,),  # noqa: RUF005
        move_seqs=game.move_seqs + (seq,),  # noqa: RUF005
    )
    # Few moves change any of the rest.
    if not len(after.moves) % CHECKPOINT_MOVES:
        after = replace(after, checkpoints=(*game.checkpoints, position))
    if not game.started_seq and starts_clocks(game):
        after = replace(after, started_seq=seq)
    if game.given_ms or game.warning or game.offers or game.offered:
        # Moving declines the opponent's draw offer; any move ends a request for a takeback.
        offers = tuple(o for o in game.offers if (o.kind, o.side) == ("draw", mover))
        after = replace(after, given_ms=0, warning=0, offers=offers, offered=())
    if not game.first_jare and (position.first_jare or position.step):
        after = replace(after, first_jare=_first_jare(position))
    return after


def starts_clocks(game: Game) -> bool:
    """Whether each side will have moved once the side to move has."""
    # Until then all the moves that stand are one side's, so the last of them speaks for all.
    return game.started_seq > 0 or (bool(game.movers) and game.movers[-1] != game.position.turn)


def before_last(game: Game, count: int) -> tuple[Position, Side | None]:
    """The position and the first jare's maker without the last `count` moves."""
    position, first_jare = game.start, _first_jare(game.start)
    if passed := (len(game.moves) - count) // CHECKPOINT_MOVES:
        position, first_jare = game.checkpoints[passed - 1], game.first_jare
    for move in game.moves[passed * CHECKPOINT_MOVES : -count]:
        position = position.play(move)
        first_jare = first_jare or _first_jare(position)
    return position, first_jare


def _took_back(game: Game, event: events.TookBack) -> Game:
    kept = len(game.moves) - event.count
    return replace(
        game,
        clock_at=event.at,
        active_at=event.at,
        clock=event.clock,
        position=Position.parse(game.terms.variant, event.position),
        first_jare=event.first_jare,
        checkpoints=game.checkpoints[: kept // CHECKPOINT_MOVES],
        moves=game.moves[:kept],
        movers=game.movers[:kept],
        move_seqs=game.move_seqs[:kept],
        takeback_seq=game.seq,
        given_ms=0,
        warning=0,
        offers=(),
        offered=(),
    )


def _first_jare(position: Position) -> Side | None:
    """A position names the first jare only while placing, so one made last shows only in `r1`."""
    if position.step != "r1":
        return position.first_jare
    pieces = position.white if position.turn == "white" else position.black
    made = any(pieces & mill == mill for mill in position.variant.board.mills)
    return position.turn if made else None
