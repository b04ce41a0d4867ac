// How the rest of a position follows when one part of it is edited.
import { VARIANTS } from "../../board/boards.gen";
import { type Position, pointsOf } from "../../board/notation";
import type { Side, VariantId } from "../../net/protocol.gen";

export type Phase = "placing" | "moving";

export function phaseOf({ hand }: Position): Phase {
  return hand.white > 0 || hand.black > 0 ? "placing" : "moving";
}

/** The sides place in turn, so Black's hand and the side to move settle White's. */
export function hands(turn: Side, black: number): Position["hand"] {
  return { white: Math.max(0, turn === "black" ? black - 1 : black), black };
}

/** The most that Black can hold, with neither side having more pieces than the game gives it. */
export function fullestHand(variant: VariantId, { cells, turn }: Position): number {
  const spare = (side: Side) => VARIANTS[variant].pieces - pointsOf(cells, side).length;
  return Math.max(0, Math.min(spare("black"), spare("white") + (turn === "black" ? 1 : 0)));
}

/** Whose turn it is to place, if nothing has been captured. */
function nextToPlace({ cells }: Position): Side {
  return pointsOf(cells, "white").length > pointsOf(cells, "black").length ? "black" : "white";
}

/**
 * A position after some changes. While placing, pieces come out of the hands and go back to them,
 * and any that were said to be captured stay so. The turn follows the pieces too, unless it has
 * been set otherwise. While moving, the hands are empty.
 */
export function edited(
  variant: VariantId,
  before: Position,
  phase: Phase,
  changes: Partial<Position> = {},
): Position {
  const after = { ...before, ...changes };
  if (phase === "placing" && changes.cells && before.turn === nextToPlace(before))
    after.turn = nextToPlace(after);
  const fullest = fullestHand(variant, after);
  const captured = before.hand.black && fullestHand(variant, before) - before.hand.black;
  const wanted = changes.hand?.black ?? fullest - Math.max(captured, 0);
  const held = phase === "placing" ? Math.min(Math.max(wanted, 1), fullest) : 0;
  const { firstJare } = VARIANTS[variant];
  return {
    ...after,
    hand: hands(after.turn, held),
    step: firstJare && !held ? after.step : "-",
    firstJare: firstJare && held ? after.firstJare : null,
    quiet: 0,
  };
}
