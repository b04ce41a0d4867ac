import { OPPONENTS, SOUGHT, type Source } from "./protocol.gen";

/** Who sits across the board, by the server's policy. An imported game has "nobody". */
export function opponentKind(game: { source: Source }) {
  return OPPONENTS[game.source];
}

/** Whether a game came of its players' seeks. */
export function isFromSeek(game: { source: Source }): boolean {
  return SOUGHT.includes(game.source);
}
