// Turns taps into one of the legal moves that the board was handed. No DOM, and no rules.
import { type Move, parseMove } from "./notation";

/** A move half made: `from` is a stone picked up, and `to` is set while a capture is chosen. */
export interface Choice {
  from?: string;
  to?: string;
}

export const NO_CHOICE: Choice = {};

export interface Options {
  movable: string[];
  destinations: string[];
  removable: string[];
}

function each(moves: Move[], field: keyof Move): string[] {
  return [...new Set(moves.flatMap((move) => move[field] ?? []))];
}

/** Which points a tap can do something with. */
export function optionsFor(legal: readonly string[], { from, to }: Choice): Options {
  const moves = legal.map(parseMove);
  const begun = moves.filter((move) => move.from === from);
  const chosen = begun.filter((move) => move.to === to);
  return {
    movable: to ? [] : each(moves, "from"),
    destinations: to ? [] : each(begun, "to"),
    removable: each(chosen, "capture"),
  };
}

/** A tap on the point that a stone was picked up from puts it back. A stray tap changes nothing. */
export function tap(
  legal: readonly string[],
  choice: Choice,
  point: string,
): { choice: Choice; move?: string } {
  const { movable, destinations, removable } = optionsFor(legal, choice);
  const path = (to = "") => (choice.from ? `${choice.from}-${to}` : to);
  if (removable.includes(point)) return { choice: NO_CHOICE, move: `${path(choice.to)}x${point}` };
  if (legal.includes(path(point)) && !choice.to) return { choice: NO_CHOICE, move: path(point) };
  if (destinations.includes(point)) return { choice: { from: choice.from, to: point } };
  if (point === choice.from) return { choice: NO_CHOICE };
  return { choice: movable.includes(point) ? { from: point } : choice };
}
