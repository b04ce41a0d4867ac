"""Turns a command into the events that it causes, or refuses it."""

from bisect import bisect_right
from collections.abc import Sequence

from jare_engine import IllegalMove, NotationError, Side, opponent
from jare_server.errors import Refused
from jare_server.vocabulary import DAY_MS, Outage

from . import commands, deadlines, events
from .clock import Clock
from .events import Event, OfferKind, Reason
from .game import COMPUTER, Game, Offer, Step, after_move, apply, before_last, starts_clocks, steps
from .positions import as_refusal

# The rules bound the moves of a game. This bounds the offers and takebacks between them.
MAX_EVENTS_FOR_OFFERS = 5_000
# In a slow game, what one gift of time adds to the opponent's move, and the most that all may add.
GIFT_MS = DAY_MS
MAX_GIVEN_MS = 14 * DAY_MS


class Repeated(Exception):
    """The move was played already: its sender missed the answer, and has done nothing wrong."""


def decide(
    game: Game, command: commands.Command, now: int, outages: Sequence[Outage] = ()
) -> list[Step]:
    """The events to append, if any, each with its state. Raises `Refused` or `Repeated`."""
    now = max(now, game.at, outages[-1].end if outages else 0)
    decided: list[Step] = []
    if game.status != "ended":
        if now >= deadlines.deadline(game, outages):
            return steps(game, [deadlines.expiry(game, now)])
        if outages and (returned := deadlines.time_returned(game, now, outages)):
            game = apply(game, returned)
            decided.append((returned, game))
    if isinstance(command, commands.Move):
        return decided + _move(game, command, now)
    if isinstance(command, commands.Tick):
        warning = deadlines.time_low(game, now, outages)
        return decided + steps(game, [warning] if warning else [])
    if isinstance(command, commands.Reseat):
        return decided + steps(game, _reseat(game, command, now))
    if isinstance(command, commands.Join):
        return decided + steps(game, _join(game, command.player, now))
    return decided + steps(game, _between_moves(game, command, now))


def _side_of(game: Game, player: str) -> Side:
    side = game.side_of(player)
    if side is None:
        raise Refused("not_a_player", "You are not playing in this game.")
    return side


def _check_is_playing(game: Game) -> None:
    if game.status == "ended":
        raise Refused("game_over", "The game is over.")
    if game.status == "waiting":
        raise Refused("not_started", "The other seat is still free.")


def _between_moves(game: Game, command: commands.BetweenMoves, now: int) -> list[Event]:
    side = _side_of(game, command.player)
    if game.status == "waiting" and isinstance(command, commands.Abort | commands.Resign):
        return [_ended(game, now, None, "aborted")]
    _check_is_playing(game)
    if _has_run_out(game, side, now):
        return [deadlines.expiry(game, now)]
    match command:
        case commands.Resign():
            if command.seq is not None and command.seq < game.board_seq:
                raise Refused("stale", "The board has changed since you chose to resign.")
            # Before both have moved, resigning is only another way to walk out.
            left = not game.started and game.policy.opponent == "person"
            return [_ended(game, now, opponent(side), "resignation", side if left else None)]
        case commands.Abort():
            if game.started:
                raise Refused("too_late", "Both sides have moved, so it is too late to abort.")
            return [_ended(game, now, None, "aborted", quitter=side)]
        case commands.Offer():
            return _offer(game, side, command.kind, now)
        case commands.Accept():
            offer = _open_offer(game, command.seq)
            if offer.side == side:
                raise Refused("no_offer", "That offer is your own.")
            return [_agreed(game, offer.kind, offer.side, now)]
        case commands.Decline():
            return [events.Declined(now, _open_offer(game, command.seq).kind, side)]
        case commands.Claim():
            return [_claim(game, side, command, now)]
        case commands.GiveTime():
            return [_give_time(game, side, now)]
        case commands.Supersede():
            return [_supersede(game, command, now)]


def _has_run_out(game: Game, side: Side, now: int) -> bool:
    """The timer's wait is for a move that is on its way, and no time in which to take a draw."""
    clock = game.clock_as_of(now)
    return clock is not None and clock.running == side and clock.remaining_ms(side) == 0


def _ended(
    game: Game, now: int, winner: Side | None, reason: Reason, quitter: Side | None = None
) -> events.Ended:
    clock = game.clock and game.clock.after(game.used_ms(now), None)
    return events.Ended(now, winner, reason, clock, quitter)


def _join(game: Game, player: str, now: int) -> list[Event]:
    if game.side_of(player):
        return []
    if game.status == "playing":
        raise Refused("game_full", "Both seats are taken.")
    if game.status == "ended":
        raise Refused("game_over", "The game is over.")
    return [events.Joined(now, "black" if game.white else "white", player)]


def _reseat(game: Game, command: commands.Reseat, now: int) -> list[Event]:
    if game.status == "ended" or game.side_of(command.account) or not game.side_of(command.guest):
        return []
    white, black = (command.account if p == command.guest else p for p in (game.white, game.black))
    return [events.Reseated(now, white, black)]


def _check_is_current(game: Game, command: commands.Move) -> None:
    """A move answers the board that its sender saw, so it counts only if that board stands."""
    if game.board_seq <= command.seq <= game.seq:
        return
    if game.takeback_seq <= command.seq < game.seq:
        next_move = bisect_right(game.move_seqs, command.seq)
        mover = game.player(game.movers[next_move])
        if (mover, game.moves[next_move]) == (command.player, command.move):
            raise Repeated
    raise Refused("stale", "The board has changed since you chose that move.")


def _move(game: Game, command: commands.Move, now: int) -> list[Step]:
    side = _side_of(game, command.player)
    _check_is_current(game, command)
    _check_is_playing(game)
    if side != game.position.turn:
        raise Refused("not_your_turn", "It is not your turn.")
    try:
        position = game.position.play(command.move)
    except (IllegalMove, NotationError) as error:
        raise as_refusal(error) from None
    outcome = position.outcome()

    clock, control = game.clock, game.terms.time_control
    if clock and control:
        running = position.turn if starts_clocks(game) and not outcome else None
        elapsed_ms = now - game.clock_at
        if not clock.running:
            clock = clock.after(0, running)
        elif command.player == COMPUTER:
            # Waiting for a worker is the site's delay, so the computer never loses on time.
            spent_ms = min(command.thought_ms, elapsed_ms, clock.remaining_ms(side) - 1)
            clock = clock.after_move(spent_ms, 0, control.increment * 1000, running)
        else:
            clock = clock.after_move(elapsed_ms, command.lag_ms, control.increment * 1000, running)
        if clock is None:
            return steps(game, [deadlines.expiry(game, now)])

    moved = events.Moved(now, command.move, clock)
    game = after_move(game, moved, position)
    if outcome is None:
        return [(moved, game)]
    return [(moved, game), *steps(game, [events.Ended(now, outcome.winner, outcome.reason, clock)])]


def _offer(game: Game, side: Side, kind: OfferKind, now: int) -> list[Event]:
    policy, one_device = game.policy, game.policy.opponent == "self"
    if game.seq >= MAX_EVENTS_FOR_OFFERS:
        raise Refused("offer_refused", "This game has had too many offers.", cause="too_many")
    if kind == "takeback":
        if policy.takebacks == "never":
            kinds = "rated" if game.terms.rated else "tournament"
            raise Refused("offer_refused", f"{kinds.title()} games have no takebacks.", cause=kinds)
        if one_device and game.movers:
            side = game.movers[-1]
        if side not in game.movers:
            raise Refused("offer_refused", "You have no move to take back.", cause="no_move")
    if one_device or (kind == "takeback" and policy.takebacks == "at_once"):
        return [_agreed(game, kind, side, now)]

    standing = next((offer for offer in game.offers if offer.kind == kind), None)
    if standing and standing.side == side:
        return []
    if standing and kind == "draw":
        return [_agreed(game, kind, standing.side, now)]
    if standing:
        raise Refused("offer_refused", "Answer your opponent's request first.", cause="pending")
    if (kind, side) in game.offered:
        raise Refused("offer_refused", "Wait for a move before asking again.", cause="repeated")
    return [events.Offered(now, kind, side)]


def _open_offer(game: Game, seq: int) -> Offer:
    for offer in game.offers:
        if offer.seq == seq:
            return offer
    raise Refused("no_offer", "That offer is no longer open.")


def _agreed(game: Game, kind: OfferKind, asker: Side, now: int) -> Event:
    if kind == "draw":
        return _ended(game, now, None, "agreement")
    # Back to before the asker's last move. The time that was used stays used.
    count = game.movers[::-1].index(asker) + 1
    clock = game.clock
    if clock and clock.running:
        clock = _without_increments(clock.after(game.used_ms(now), asker), game, count)
    position, first_jare = before_last(game, count)
    return events.TookBack(now, count, str(position), first_jare, clock)


def _without_increments(clock: Clock, game: Game, count: int) -> Clock:
    """Less what the last `count` moves earned. Those made before the clocks ran earned nothing."""
    increment_ms = game.terms.time_control.increment * 1000 if game.terms.time_control else 0
    undone = zip(game.movers[-count:], game.move_seqs[-count:], strict=True)
    earners = [side for side, seq in undone if seq > game.started_seq]
    return clock.less(earners.count("white") * increment_ms, earners.count("black") * increment_ms)


def _give_time(game: Game, side: Side, now: int) -> Event:
    if not game.policy.slow:
        raise Refused("offer_refused", "Time can be given only in a slow game.", cause="not_slow")
    if side == game.position.turn:
        raise Refused(
            "offer_refused", "Give time when it is your opponent's turn.", cause="own_turn"
        )
    if game.given_ms >= MAX_GIVEN_MS or game.seq >= MAX_EVENTS_FOR_OFFERS:
        raise Refused("offer_refused", "This move can have no more time.", cause="most_time")
    return events.TimeGiven(now, opponent(side), GIFT_MS)


def _supersede(game: Game, command: commands.Supersede, now: int) -> Event:
    check_superseded(game, command)
    return _ended(game, now, None, "aborted")


def check_superseded(game: Game, command: commands.Supersede) -> None:
    """Refuses unless this is only a copy. The one move whose answer was lost is uploaded too."""
    _side_of(game, command.player)
    if game.policy.opponent not in ("computer", "self"):
        raise Refused("forbidden", "A game against a person cannot go on offline.")
    since = game.movers[bisect_right(game.move_seqs, command.seq) :]
    if sum(game.player(side) == command.player for side in since) > 1:
        raise Refused("stale", "The game has gone on here too.")


def _claim(game: Game, side: Side, command: commands.Claim, now: int) -> Event:
    needed_ms = deadlines.claim_after_ms(game)
    if needed_ms is None:
        raise Refused("cannot_claim", "This game cannot be claimed.")
    if command.absent_ms is None:
        raise Refused("cannot_claim", "Your opponent has not been seen to leave.")
    if command.absent_ms < needed_ms:
        wait_ms = needed_ms - command.absent_ms
        raise Refused("cannot_claim", "Your opponent may still return.", retry_after_ms=wait_ms)
    winner = side if command.result == "win" else None
    return _ended(game, now, winner, "abandoned", quitter=opponent(side))
