// Why a tap leads to no legal move, worked out from the legal moves and from what the finger hit.
import type { Key } from "../i18n";
import { type Choice, optionsFor } from "./choice";
import { type Position, parseMove, withMove } from "./notation";

/** The key of a sentence about `{point}`, or undefined for a tap that does something. */
export function strayTapReason(
  position: Position,
  legal: readonly string[],
  choice: Choice,
  point: string,
): Key | undefined {
  const { movable, destinations, removable } = optionsFor(legal, choice);
  if ([...movable, ...destinations, ...removable, choice.from].includes(point)) return undefined;
  const { cells, turn, step } = choice.to ? withMove(position, choice) : position;
  const hit = cells[point] && (cells[point] === turn ? "own" : "other");
  if (removable.length) {
    if (!hit) return "causes.point_empty";
    return hit === "own" ? "causes.own_piece" : "causes.in_mill";
  }
  const placing = !parseMove(legal[0] ?? "").from;
  if (placing) return hit ? "causes.point_taken" : "causes.banned_first_point";
  if (hit === "own") return step === "f" ? "causes.must_free" : "board.stuck";
  if (choice.from) return hit ? "causes.point_taken" : "causes.not_adjacent";
  return hit ? "causes.not_your_piece" : "board.pickFirst";
}
