// Which point stands for which moves' result, as a move is made tap by tap.
import type { Choice } from "./choice";
import { parseMove } from "./notation";

export const RESULTS = ["win", "draw", "loss"] as const;
export type Result = (typeof RESULTS)[number];

/** For each point that the next tap may choose, the best result among the moves that it leads to. */
export function resultsByPoint(
  moves: Readonly<Record<string, Result>>,
  choice: Choice,
): Record<string, Result | undefined> {
  const best: Record<string, Result | undefined> = {};
  for (const [text, result] of Object.entries(moves)) {
    const { from, to, capture } = parseMove(text);
    if ((choice.from && choice.from !== from) || (choice.to && choice.to !== to)) continue;
    const point = (choice.to ? capture : choice.from ? to : (from ?? to ?? capture)) ?? "";
    const known = best[point];
    if (!known || RESULTS.indexOf(result) < RESULTS.indexOf(known)) best[point] = result;
  }
  return best;
}
