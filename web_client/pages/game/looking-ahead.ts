// What the rules say of a game before the server does. It loads after the first board.
import type { Side, VariantId } from "../../net/protocol.gen";
import { legalMoves, play, read, write } from "../../rules";

export function positionAfter(variant: VariantId, position: string, move: string): string {
  return write(play(read(variant, position), move));
}

/**
 * The moves that `side` may choose in advance; null stands for both sides. If it is their turn, these
 * are the legal moves. Otherwise they are those that some reply would allow, without their captures.
 */
export function movesAhead(variant: VariantId, text: string, side: Side | null): string[] {
  const position = read(variant, text);
  const legal = legalMoves(position);
  if (position.turn === (side ?? position.turn)) return legal;
  const paths = legal
    .map((reply) => play(position, reply))
    .flatMap((next) => (next.turn === side ? legalMoves(next) : []))
    .map((move) => move.replace(/x.*/, ""));
  return [...new Set(paths)].filter(Boolean);
}
