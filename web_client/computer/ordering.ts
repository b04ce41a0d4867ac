// Which move to try next, as in the engine's kernel/ordering.py.
import {
  bit,
  emptyPoints,
  type Move,
  NOWHERE,
  type Position,
  targetOf,
  victimOf,
} from "../rules/position";
import { around } from "../rules/tables";

// Ranks, highest first. A move's merit, from its record in this search, is added to them.
const MERIT_BITS = 13;
const MAX_MERIT = 1 << MERIT_BITS;
const REMEMBERED = 1 << 22;
const CAPTURE = 1 << 20;
const KILLER = 1 << 17;
const BLOCK = 1 << 16;
export const TACTICAL = BLOCK - MAX_MERIT;

/** Swaps the best-ranked move from `index` on into that place, and returns it. */
export function bringForward(moves: Move[], ranks: number[], index: number): Move {
  let best = index;
  for (let at = index + 1; at < ranks.length; at++) if (ranks[at]! > ranks[best]!) best = at;
  const move = moves[best]!;
  const rank = ranks[best]!;
  moves[best] = moves[index]!;
  ranks[best] = ranks[index]!;
  moves[index] = move;
  ranks[index] = rank;
  return move;
}

/** What one search has learnt about which moves refute others. */
export class Ordering {
  /** By side, and then by a move's route. The last 32 of each side's are by victim instead. */
  private readonly merit = new Int32Array(2048);
  private readonly killers: Move[] = [];

  rank(position: Position, moves: Move[], ply: number, remembered?: Move): number[] {
    const { rules, enemy } = position;
    const side = position.turn === "white" ? 0 : 1024;
    const empty = emptyPoints(position);
    let threatened = 0;
    // Taking a piece from a line that wants one more stops that mill.
    let dangerous = 0;
    for (const mill of rules.mills) {
      const gap = mill & ~enemy;
      if (!(gap & empty) || gap & (gap - 1)) continue;
      threatened |= gap;
      dangerous |= mill ^ gap;
    }
    if (!position.enemyHand) threatened &= around(rules, enemy);
    return moves.map((move) => {
      if (move === remembered) return REMEMBERED;
      const merit = this.merit[side + (move >> 5)]!;
      const victim = victimOf(move);
      if (victim !== NOWHERE) {
        const bonus = dangerous & bit(victim) ? MAX_MERIT : 0;
        return merit + CAPTURE + this.merit[side + 992 + victim]! + bonus;
      }
      if (move === this.killers[ply]) return merit + KILLER;
      return threatened & bit(targetOf(move)) ? merit + BLOCK : merit;
    });
  }

  /** Credits the move at `index`, which refuted the last one, and debits those tried before it. */
  reward(position: Position, moves: Move[], ply: number, index: number, depth: number): void {
    const side = position.turn === "white" ? 0 : 1024;
    const size = Math.min(16 * depth * depth + 32, MAX_MERIT / 4);
    for (let tried = 0; tried <= index; tried++) {
      const move = moves[tried]!;
      const at = side + (victimOf(move) === NOWHERE ? move >> 5 : 992 + victimOf(move));
      // Merit decays in step with each change, which keeps it within MAX_MERIT.
      this.merit[at]! +=
        (tried === index ? size : -size) - ((this.merit[at]! * size) >> MERIT_BITS);
    }
    if (victimOf(moves[index]!) === NOWHERE) this.killers[ply] = moves[index]!;
  }
}
