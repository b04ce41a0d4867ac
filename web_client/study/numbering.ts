import type { Side } from "../net/protocol.gen";

export interface Numbered {
  side: Side;
  number: number;
}

/** Moves are numbered in pairs, and a side that moves twice running starts a new one. */
export function numberAfter(before: Numbered | undefined, side: Side): number {
  if (!before) return 1;
  return before.side === "white" && side === "black" ? before.number : before.number + 1;
}

export function numberText({ side, number }: Numbered): string {
  return side === "white" ? `${number}.` : `${number}…`;
}
