// What a position is worth to the side to move, exactly as the engine's kernel/evaluation.py has it.
import { VARIANTS } from "../board/boards.gen";
import { emptyPoints, flies, isPlacing, type Position } from "../rules/position";
import { around, count, inMills, lowest, type Rules } from "../rules/tables";
import { type Network, runNetwork } from "./networks";

const PIECE = 100;
const SCORE_SCALE = 200;

// The first row of each group of features. The last four groups exist once for each side.
const ROWS_PER_LINE = 64;
const STAGE = 20 * ROWS_PER_LINE;
const BALANCE = STAGE + 13 * 2 * 3 + 3;
const PIECES = BALANCE + 13;
const MOBILITY = PIECES + 13;
const ROOM = MOBILITY + 24;
const THREATS = ROOM + 8;
const ROWS_PER_SIDE = THREATS + 3 * 3 * 2 * 3 - PIECES;

export const stepNumber = ({ step }: Position) =>
  step === null ? 0 : step === "r1" ? 1 : step === "r2" ? 2 : 3;
/** 2 if the first jare is the mover's, 0 if it is the other side's, and 1 if nobody has made it. */
export const jareNumber = ({ firstJare, turn }: Position) =>
  firstJare === null ? 1 : firstJare === turn ? 2 : 0;

/** The mover's lead in pieces, counting those in hand. */
export function lead({ own, enemy, ownHand, enemyHand }: Position): number {
  return count(own) + ownHand - count(enemy) - enemyHand;
}

/** One number for a side's prospects of making mills. */
function threats(rules: Rules, own: number, enemy: number, hand: number, empty: number): number {
  const milled = inMills(rules, own);
  const guarded = around(rules, enemy);
  const anywhere = hand > 0 || flies(rules, own, hand);
  let ready = 0;
  let unguarded = 0;
  let repeating = 0;
  for (const mill of rules.mills) {
    const gap = mill & ~own;
    if (!(gap & empty) || gap & (gap - 1)) continue;
    const entrants = around(rules, gap) & ~mill & own;
    if (anywhere || entrants) ready += 1;
    if (entrants && !(gap & guarded)) unguarded += 1;
    if (entrants & milled) repeating = 1;
  }
  const swinging = count(milled & ~guarded & around(rules, empty));
  return (
    Math.min(ready, 2) + 3 * Math.min(unguarded, 2) + 9 * repeating + 18 * Math.min(swinging, 2)
  );
}

/** Returns the function that scores this variant's positions. 100 is a piece. */
export function evaluator(rules: Rules, networks: Network[]): (position: Position) => number {
  // A line of two points gets a third that is never taken.
  const lines = VARIANTS[rules.id].board.lines.map((line) =>
    [0, 1, 2].map((at) => (line[at] ? rules.points.indexOf(line[at]) : 24)),
  );
  const features: number[] = [];
  let length = 0;

  function addSide(rows: number, own: number, enemy: number, hand: number, empty: number): void {
    let slides = 0;
    for (let rest = own; rest; rest &= rest - 1)
      slides += count(rules.neighbours[lowest(rest)]! & empty);
    const room = count(around(rules, own) & ~around(rules, enemy) & empty);
    features[length++] = rows + PIECES + count(own);
    features[length++] = rows + MOBILITY + Math.min(slides, 23);
    features[length++] = rows + ROOM + Math.min(room, 7);
    features[length++] = rows + THREATS + threats(rules, own, enemy, hand, empty);
  }

  return (position) => {
    const { own, enemy, ownHand, enemyHand, step } = position;
    // Shax's second removal is owed, so it counts already.
    const material = lead(position) + (step === "r2" ? 1 : 0);
    const flying = flies(rules, own, ownHand) || flies(rules, enemy, enemyHand);
    const network = networks[isPlacing(position) ? 0 : flying ? 2 : 1];
    if (!network) return PIECE * material;

    for (length = 0; length < lines.length; length++) {
      let contents = 0;
      for (let slot = 0; slot < 3; slot++) {
        const point = lines[length]![slot]!;
        contents |= (((own >> point) & 1) | (((enemy >> point) & 1) << 3)) << slot;
      }
      features[length] = length * ROWS_PER_LINE + contents;
    }
    const stage = (ownHand * 2 + (ownHand > enemyHand ? 1 : 0)) * 3 + jareNumber(position);
    features[length++] = step ? BALANCE - stepNumber(position) : STAGE + stage;
    features[length++] = BALANCE + 6 + Math.max(-6, Math.min(material, 6));
    addSide(0, own, enemy, ownHand, emptyPoints(position));
    addSide(ROWS_PER_SIDE, enemy, own, enemyHand, emptyPoints(position));
    return PIECE * material + ((runNetwork(network, features) * SCORE_SCALE) >> 8);
  };
}
