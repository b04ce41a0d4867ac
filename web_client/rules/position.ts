// The rules core: a position, its moves, what they lead to, and how a game ends.
import { opponent, type Side } from "../board/notation";
import type { BoardEnding } from "./switches.gen";
import { around, count, inMills, lowest, makesMill, type Rules } from "./tables";

/** In Shax: the first or second opening removal, or a freeing move. */
export type Step = "r1" | "r2" | "f" | null;

/** All that decides what happens next, seen by the side to move. */
export interface Position {
  readonly rules: Rules;
  readonly turn: Side;
  readonly own: number;
  readonly enemy: number;
  readonly ownHand: number;
  readonly enemyHand: number;
  readonly step: Step;
  readonly firstJare: Side | null;
  readonly quiet: number;
}

/** How a game ended on the board. A draw has no winner. */
export interface Outcome {
  winner: Side | null;
  reason: BoardEnding;
}

/** Three points of five bits each, so that moves sort by source, target and capture. */
export type Move = number;
export const NOWHERE = 24;

export const pack = (source: number, target: number, victim: number): Move =>
  (source << 10) | (target << 5) | victim;
export const sourceOf = (move: Move) => move >> 10;
export const targetOf = (move: Move) => (move >> 5) & 31;
export const victimOf = (move: Move) => move & 31;
/** The set of just this point, which is empty for NOWHERE. */
export const bit = (point: number) => (1 << point) & 0xffffff;

export const emptyPoints = ({ rules, own, enemy }: Position) => rules.everywhere ^ own ^ enemy;
export const isRemoving = ({ step }: Position) => step === "r1" || step === "r2";
/** Whether pieces are still to be placed, or Shax's opening removals to be made. */
export const isPlacing = (position: Position) => position.ownHand > 0 || isRemoving(position);

export function flies(rules: Rules, pieces: number, hand: number): boolean {
  return rules.flying && !hand && count(pieces) === 3;
}

/** The pieces that a mill made now could take. */
export function victims({ rules, enemy, ownHand, step }: Position): number {
  if (rules.millWins || step || (ownHand && rules.openingRemovals)) return 0;
  return (rules.millsProtect && enemy & ~inMills(rules, enemy)) || enemy;
}

/** Whether `blocked` has no slide, and `own` can give it one by leaving a point next to it. */
export function mustFree(rules: Rules, own: number, blocked: number): boolean {
  const empty = rules.everywhere ^ own ^ blocked;
  const beside = around(rules, blocked);
  return !(beside & empty) && (around(rules, own & beside) & empty) !== 0;
}

/** How the game ended, or null while it goes on. */
export function outcome(position: Position, drawLimits = true): Outcome | null {
  const { rules, turn, own, enemy, ownHand, enemyHand, step, quiet } = position;
  if (rules.millWins) {
    if (inMills(rules, enemy)) return { winner: opponent(turn), reason: "mill" };
    if (inMills(rules, own)) return { winner: turn, reason: "mill" };
  }
  if (count(own) + ownHand < 3) return { winner: opponent(turn), reason: "two_pieces" };
  if (count(enemy) + enemyHand < 3) return { winner: turn, reason: "two_pieces" };
  if (ownHand) return null;
  if (!step) {
    const empty = emptyPoints(position);
    if (!empty && rules.fullBoardDraw) return { winner: null, reason: rules.fullBoardDraw };
    if (!(around(rules, own) & empty) && !flies(rules, own, 0))
      return { winner: rules.blockadeDraws ? null : opponent(turn), reason: "blocked" };
  }
  if (!drawLimits) return null;
  if (quiet >= (rules.threePieceLimit ?? Infinity) && count(own) === 3 && count(enemy) === 3)
    return { winner: null, reason: "three_piece_limit" };
  return quiet >= rules.quietLimit ? { winner: null, reason: "move_limit" } : null;
}

/** The moves of a position that has no outcome, or only those that make mills. */
export function generate(position: Position, onlyMills = false): Move[] {
  const { rules, own, enemy, ownHand, step } = position;
  const moves: Move[] = [];
  if (isRemoving(position)) {
    for (let rest = onlyMills ? 0 : enemy; rest; rest &= rest - 1)
      moves.push(pack(NOWHERE, NOWHERE, lowest(rest)));
    return moves;
  }
  const anywhere = ownHand > 0 || flies(rules, own, 0);
  const movers = ownHand ? 1 << NOWHERE : step ? own & around(rules, enemy) : own;
  let targets = emptyPoints(position);
  if (!anywhere) targets &= around(rules, movers);
  else if (ownHand === rules.pieces && position.turn === "white") targets &= ~rules.bannedFirst;

  for (; targets; targets &= targets - 1) {
    const target = lowest(targets);
    let sources = anywhere ? movers : movers & rules.neighbours[target]!;
    for (; sources; sources &= sources - 1) {
      const source = lowest(sources);
      const mill = !step && makesMill(rules, own ^ bit(source), target);
      if (onlyMills && !mill) continue;
      for (let rest = (mill && victims(position)) || 1 << NOWHERE; rest; rest &= rest - 1)
        moves.push(pack(source, target, lowest(rest)));
    }
  }
  return moves;
}

/** The position after one of the moves that `generate` gave. */
export function after(position: Position, move: Move): Position {
  const { rules, turn, enemyHand } = position;
  const own = position.own ^ bit(sourceOf(move)) ^ bit(targetOf(move));
  const enemy = position.enemy ^ bit(victimOf(move));
  const quiet = position.ownHand || enemy !== position.enemy ? 0 : position.quiet + 1;
  let { ownHand, firstJare } = position;
  let next = opponent(turn);
  let step: Step = null;

  if (ownHand) {
    ownHand -= 1;
    if (rules.openingRemovals && makesMill(rules, own, targetOf(move))) firstJare ??= turn;
  }
  if (!ownHand && !enemyHand) {
    const remover = position.ownHand ? (firstJare ?? rules.noJareRemover) : null;
    firstJare = null;
    if (remover) {
      next = remover;
      step = "r1";
    } else if (count(enemy) >= 3) {
      if (position.step === "r1") step = "r2";
      else if (rules.freeing && mustFree(rules, own, enemy)) {
        next = turn;
        step = "f";
      }
    }
  }
  const again = next === turn;
  return {
    rules,
    turn: next,
    own: again ? own : enemy,
    enemy: again ? enemy : own,
    ownHand: again ? ownHand : enemyHand,
    enemyHand: again ? enemyHand : ownHand,
    step,
    firstJare,
    quiet,
  };
}
