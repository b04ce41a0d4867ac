// A solver's moves at one puzzle, judged on the device by the puzzle's own proof.
import { parseMove } from "../../board/notation";
import type { PuzzleView } from "../../net/protocol.gen";
import { legalMoves, type Position, play, read } from "../../rules";

export interface Miss {
  move: string;
  /** The reply that defeats it, if it takes one. */
  reply?: string;
  /** Whether it was the solver's last move. */
  last: boolean;
}

/** The position before each of the moves, and the one after them all. */
export function positionsOf(puzzle: PuzzleView, moves: readonly string[]): Position[] {
  const positions = [read(puzzle.variant, puzzle.position)];
  moves.forEach((move, index) => {
    positions.push(play(positions[index] as Position, move));
  });
  return positions;
}

/** What is wrong with a move that follows the right ones in `played`, or null if nothing is. */
export function missOf(puzzle: PuzzleView, played: readonly string[], move: string): Miss | null {
  const last = played.length === puzzle.solution.length - 1;
  if (last ? puzzle.accepted.includes(move) : move === puzzle.solution[played.length]) return null;
  const positions = positionsOf(puzzle, played);
  const turn = positions.filter(({ turn }) => turn === positions[0]?.turn).length - 1;
  return { move, reply: puzzle.refutations[turn]?.[move], last };
}

/**
 * For a line that ends in a capture: a point on which the solver could have made it after every
 * last reply. Null if there is none, and so each reply left a different threat.
 */
export function unstoppablePoint(puzzle: PuzzleView, before: Position): string | null {
  const threats = legalMoves(before).map((reply) =>
    legalMoves(play(before, reply))
      .map(parseMove)
      .flatMap(({ to, capture }) => (to && capture ? [to] : [])),
  );
  const { to = "" } = parseMove(puzzle.solution.at(-1) ?? "");
  return [to, ...(threats[0] ?? [])].find((p) => threats.every((all) => all.includes(p))) ?? null;
}
