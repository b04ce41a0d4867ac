// Reads the text of positions and moves, for showing them. What is legal is for rules/ to say.
import { VARIANTS, type VariantId } from "./boards.gen";

export type Side = "white" | "black";
export type Cells = Record<string, Side | undefined>;

export interface Position {
  cells: Cells;
  turn: Side;
  hand: Record<Side, number>;
  /** "-", or in Shax an opening removal ("r1", "r2") or a freeing move ("f"). */
  step: string;
  firstJare: Side | null;
  quiet: number;
}

/** A placement has only `to`, and an opening removal only `capture`. */
export interface Move {
  from?: string;
  to?: string;
  capture?: string;
}

export const VARIANT_IDS = Object.keys(VARIANTS) as VariantId[];
export const SIDES: readonly Side[] = ["white", "black"];

const BY_LETTER: Record<string, Side | undefined> = { w: "white", b: "black" };

export function opponent(side: Side): Side {
  return side === "white" ? "black" : "white";
}

export function parsePosition(variant: VariantId, text: string): Position {
  const [rows = "", turn = "", white, black, step = "-", jare = "", quiet] = text.split(" ");
  const letters = rows.replaceAll("/", "").toLowerCase();
  const { points } = VARIANTS[variant].board;
  return {
    cells: Object.fromEntries(points.map((point, at) => [point, BY_LETTER[letters.charAt(at)]])),
    turn: BY_LETTER[turn] ?? "white",
    hand: { white: Number(white) || 0, black: Number(black) || 0 },
    step,
    firstJare: BY_LETTER[jare] ?? null,
    quiet: Number(quiet) || 0,
  };
}

export function writePosition(variant: VariantId, position: Position): string {
  const { cells, turn, hand, step, firstJare, quiet } = position;
  const letters = VARIANTS[variant].board.points.map((point, at, points) => {
    const newRow = at > 0 && points[at - 1]?.[1] !== point[1];
    return (newRow ? "/" : "") + (cells[point]?.charAt(0).toUpperCase() ?? ".");
  });
  const fields = [turn[0], hand.white, hand.black, step, firstJare?.[0] ?? "-", quiet];
  return [letters.join(""), ...fields].join(" ");
}

export function startPosition(variant: VariantId): string {
  const { pieces } = VARIANTS[variant];
  return writePosition(variant, parsePosition(variant, ` w ${pieces} ${pieces}`));
}

export function parseMove(text: string): Move {
  const [path = "", capture] = text.split("x");
  const [first, second] = path.split("-");
  return second ? { from: first, to: second, capture } : { to: first || undefined, capture };
}

/** The stones as a move leaves them, to show before the server has answered. */
export function withMove(position: Position, { from, to, capture }: Move): Position {
  const cells = { ...position.cells };
  const hand = { ...position.hand };
  if (from) cells[from] = undefined;
  if (to) cells[to] = position.turn;
  if (to && !from) hand[position.turn] -= 1;
  if (capture) cells[capture] = undefined;
  return { ...position, cells, hand };
}

export function pointsOf(cells: Cells, side: Side): string[] {
  return Object.keys(cells).filter((point) => cells[point] === side);
}

/** The lines of three that one side fills. */
export function filledMills(variant: VariantId, cells: Cells): string[][] {
  return VARIANTS[variant].board.mills.filter((mill) =>
    mill.every((point) => cells[point] && cells[point] === cells[mill[0] ?? ""]),
  );
}

export interface PlayedMove {
  move: string;
  side: Side;
  /** The stones and hands after it, for looking at. The other fields are only likely. */
  position: string;
}

/** Who made each move. Sides do not always alternate, but a stone that moves shows its owner. */
export function retrace(variant: VariantId, start: string, moves: readonly string[]): PlayedMove[] {
  let position = parsePosition(variant, start);
  return moves.map((move) => {
    const parts = parseMove(move);
    const removed = parts.to ? undefined : position.cells[parts.capture ?? ""];
    const side = position.cells[parts.from ?? ""] ?? (removed ? opponent(removed) : position.turn);
    position = { ...withMove({ ...position, turn: side }, parts), turn: opponent(side), step: "-" };
    return { move, side, position: writePosition(variant, position) };
  });
}
