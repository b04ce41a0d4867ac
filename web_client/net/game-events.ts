// A game as the page knows it: a snapshot, and each later event folded in. Pure.
import type { OfferKind, ServerMessage, Side, Snapshot } from "./protocol.gen";

export interface GameView extends Snapshot {
  /** When `clock` was true, on the `performance.now()` scale. */
  clock_at_ms: number;
  /** When the game is aborted if nobody moves, on the same scale. */
  abort_at_ms: number | null;
}

function after(now_ms: number, wait_ms: number | null | undefined): number | null {
  return wait_ms == null ? null : now_ms + wait_ms;
}

export function fromSnapshot(snapshot: Snapshot, now_ms: number): GameView {
  return { ...snapshot, clock_at_ms: now_ms, abort_at_ms: after(now_ms, snapshot.abort_in_ms) };
}

/** A takeback never ends the time in which a game can be aborted. In a slow game it renews it. */
function abortAfterTakeback({ abort_at_ms, days_per_move }: GameView, now_ms: number) {
  return abort_at_ms !== null && days_per_move ? now_ms + days_per_move * 86_400_000 : abort_at_ms;
}

/** What an event changes, besides `seq`. One of an unknown type changes nothing else. */
export function changes(game: GameView, event: ServerMessage, now_ms: number): Partial<GameView> {
  switch (event.type) {
    case "joined": {
      const abort_at_ms = after(now_ms, event.abort_in_ms);
      const { white, black, move_by } = event;
      return { status: "playing", white, black, abort_at_ms, move_by };
    }
    case "moved":
    case "took_back": {
      const moved = event.type === "moved";
      return {
        moves: moved
          ? [...game.moves, event.move]
          : game.moves.slice(0, game.moves.length - event.count),
        position: event.position,
        turn: event.turn,
        legal: event.legal,
        clock: event.clock,
        clock_at_ms: now_ms,
        first_jare: event.first_jare ?? null,
        offers: moved ? [...(event.offers ?? [])] : [],
        abort_at_ms: moved ? after(now_ms, event.abort_in_ms) : abortAfterTakeback(game, now_ms),
        move_by: event.move_by,
      };
    }
    case "offered":
    case "declined": {
      const { kind, side, seq } = event;
      const others = game.offers.filter((offer) => offer.kind !== kind);
      return { offers: event.type === "offered" ? [...others, { kind, side, seq }] : others };
    }
    case "time_returned":
      return { clock: event.clock, clock_at_ms: now_ms };
    case "time_given":
      return { move_by: event.move_by, abort_at_ms: after(now_ms, event.abort_in_ms) };
    case "time_low":
      return { move_by: event.move_by };
    case "ended": {
      const { winner, reason, clock } = event;
      const over = { legal: [], offers: [], abort_at_ms: null, move_by: null };
      return { status: "ended", winner, reason, clock, ...over };
    }
    case "rated":
    case "reseated":
      return { white: event.white, black: event.black };
    default:
      return {};
  }
}

/** The offer of this side's that the opponent has answered with a move, which no message reports. */
export function declinedByMoving(before: Snapshot, after: Snapshot, side: Side): OfferKind | null {
  const opponentMoved = before.turn !== side && after.moves.length > before.moves.length;
  if (!opponentMoved || after.status !== "playing") return null;
  const stands = (seq: number) => after.offers.some((offer) => offer.seq === seq);
  return before.offers.find((offer) => offer.side === side && !stands(offer.seq))?.kind ?? null;
}
