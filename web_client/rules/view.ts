// The rules' answers in the shapes that the server's API has for them.
import type { PositionView, Problem, VariantId } from "../net/protocol.gen";
import { legalMoves, play } from "./move-text";
import { outcome } from "./position";
import { read, write } from "./position-text";
import { RuleBroken } from "./refusal";

/** Where some moves lead from a position. Throws `RuleBroken`. */
export function viewAfter(
  variant: VariantId,
  start: string,
  moves: readonly string[] = [],
  drawLimits = true,
): PositionView {
  const end = moves.reduce((at, move) => play(at, move, drawLimits), read(variant, start));
  const { winner = null, reason = null } = outcome(end, drawLimits) ?? {};
  const legal = legalMoves(end, drawLimits);
  return { position: write(end), turn: end.turn, legal, winner, reason };
}

/** A `RuleBroken` as a refusal that `errorText` can word. Any other error is thrown again. */
export function asProblem(error: unknown): Problem {
  if (!(error instanceof RuleBroken)) throw error;
  const { message, cause, point } = error;
  return { code: "illegal_move", message, cause, point };
}
