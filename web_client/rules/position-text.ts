// Reads and writes a position's seven fields, and refuses those that contradict each other.
import type { VariantId } from "../board/boards.gen";
import type { Side } from "../board/notation";
import { mustFree, type Position, type Step } from "./position";
import { RuleBroken } from "./refusal";
import { count, type Rules, rulesOf } from "./tables";

const MAX_CHARS = 200;
const FIELDS = /^\s*(\S+)\s+([wb])\s+(\d+)\s+(\d+)\s+(-|r1|r2|f)\s+([-wb])\s+(\d+)\s*$/;
const SIDES: Record<string, Side | undefined> = { w: "white", b: "black" };

function writeCells({ points }: Rules, white: number, black: number): string {
  let text = "";
  points.forEach((point, at) => {
    if (at && points[at - 1]![1] !== point[1]) text += "/";
    text += (white >> at) & 1 ? "W" : (black >> at) & 1 ? "B" : ".";
  });
  return text;
}

export function write(position: Position): string {
  const { rules, turn, own, enemy, ownHand, enemyHand, step, firstJare, quiet } = position;
  const start =
    turn === "white"
      ? `${writeCells(rules, own, enemy)} w ${ownHand} ${enemyHand}`
      : `${writeCells(rules, enemy, own)} b ${enemyHand} ${ownHand}`;
  return `${start} ${step ?? "-"} ${firstJare?.[0] ?? "-"} ${quiet}`;
}

export function start(variant: VariantId): Position {
  const rules = rulesOf(variant);
  return read(variant, `${writeCells(rules, 0, 0)} w ${rules.pieces} ${rules.pieces} - - 0`);
}

/** Reads what `write` writes. Throws `RuleBroken` if it is malformed or impossible. */
export function read(variant: VariantId, text: string): Position {
  const rules = rulesOf(variant);
  const fields = text.length <= MAX_CHARS && FIELDS.exec(text);
  if (!fields) throw new RuleBroken("malformed_position");
  const [, cells = "", turn, whiteHand, blackHand, step, firstJare = "", quiet] = fields;
  if (cells.replace(/[WB]/g, ".") !== writeCells(rules, 0, 0))
    throw new RuleBroken("malformed_position");
  const letters = [...cells.replaceAll("/", "")];
  const piecesOf = (letter: string) =>
    letters.reduce((set, cell, at) => (cell === letter ? set | (1 << at) : set), 0);
  const white = turn === "w";
  const position: Position = {
    rules,
    turn: white ? "white" : "black",
    own: piecesOf(white ? "W" : "B"),
    enemy: piecesOf(white ? "B" : "W"),
    ownHand: Number(white ? whiteHand : blackHand),
    enemyHand: Number(white ? blackHand : whiteHand),
    step: step === "-" ? null : (step as Step),
    firstJare: SIDES[firstJare] ?? null,
    quiet: Number(quiet),
  };
  const cause = contradiction(position);
  if (cause) throw new RuleBroken(cause);
  return position;
}

function contradiction(position: Position): string | null {
  const { rules, turn, own, enemy, ownHand, enemyHand, step, firstJare } = position;
  const most = Math.max(count(own) + ownHand, count(enemy) + enemyHand);
  if (most > rules.pieces) return "too_many_pieces";
  if (most < 3) return "too_few_pieces";
  if (ownHand + enemyHand && ownHand - enemyHand !== (turn === "white" ? 0 : 1))
    return "hands_mismatch";
  if (step && (ownHand || !(step === "f" ? rules.freeing : rules.openingRemovals)))
    return "impossible_step";
  if (firstJare && !(rules.openingRemovals && ownHand)) return "impossible_first_jare";
  if (!rules.freeing || ownHand) return null;
  const alive = count(own) >= 3 && count(enemy) >= 3;
  if (step === "f" && !(alive && mustFree(rules, own, enemy))) return "impossible_step";
  return !step && alive && mustFree(rules, enemy, own) ? "freeing_due" : null;
}
