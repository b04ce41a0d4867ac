// A variant's board as bitboards. A set of points is a number: bit `i` stands for `points[i]`.
import { VARIANTS, type VariantId } from "../board/boards.gen";
import { SWITCHES, type Switches } from "./switches.gen";

export interface Rules extends Switches {
  id: VariantId;
  points: string[];
  everywhere: number;
  /** For each point, the points one slide away. */
  neighbours: number[];
  mills: number[];
  /** For each point, the pairs that make a mill with it. */
  partners: number[][];
  bannedFirst: number;
  /** For each byte of a set and each value of that byte, the points next to its members. */
  nearby: Int32Array;
}

export function count(points: number): number {
  const pairs = points - ((points >> 1) & 0x555555);
  const nibbles = (pairs & 0x333333) + ((pairs >> 2) & 0x333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f, 0x01010101) >>> 24;
}

/** The index of the first point of a set that is not empty. */
export function lowest(points: number): number {
  return 31 - Math.clz32(points & -points);
}

/** Every point next to one of `points`. */
export function around({ nearby }: Rules, points: number): number {
  return (
    nearby[points & 255]! | nearby[256 + ((points >> 8) & 255)]! | nearby[512 + (points >> 16)]!
  );
}

/** Whether a piece on the point numbered `target` would stand in a mill with two of `others`. */
export function makesMill(rules: Rules, others: number, target: number): boolean {
  for (const pair of rules.partners[target]!) if ((others & pair) === pair) return true;
  return false;
}

/** Those of one side's pieces that stand in a mill. */
export function inMills(rules: Rules, pieces: number): number {
  let found = 0;
  for (const mill of rules.mills) if ((pieces & mill) === mill) found |= mill;
  return found;
}

function makeRules(id: VariantId): Rules {
  const { points, lines, mills: millNames } = VARIANTS[id].board;
  const setOf = (names: (string | undefined)[]) =>
    points.reduce((set, point, at) => (names.includes(point) ? set | (1 << at) : set), 0);
  const beside = (point: string) =>
    lines.flatMap((line) => line.filter((_, at) => [line[at - 1], line[at + 1]].includes(point)));
  const neighbours = points.map((point) => setOf(beside(point)));
  const mills = millNames.map(setOf);
  const nearby = new Int32Array(3 * 256);
  for (let at = 0; at < nearby.length; at++)
    for (let rest = at & 255; rest; rest &= rest - 1)
      nearby[at]! |= neighbours[8 * (at >> 8) + lowest(rest)] ?? 0;
  return {
    ...SWITCHES[id],
    id,
    points,
    everywhere: setOf(points),
    neighbours,
    mills,
    partners: points.map((_, at) => mills.filter((m) => (m >> at) & 1).map((m) => m ^ (1 << at))),
    bannedFirst: setOf(SWITCHES[id].bannedFirstPoints),
    nearby,
  };
}

const made: Partial<Record<VariantId, Rules>> = {};

export function rulesOf(id: VariantId): Rules {
  made[id] ??= makeRules(id);
  return made[id];
}
