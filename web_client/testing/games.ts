import { fromSnapshot, type GameView } from "../net/game-events";
import type { Snapshot } from "../net/protocol.gen";

/** A game under way, with only the fields that its logic reads. White is to move. */
export function gameView(fields: Partial<Snapshot> = {}): GameView {
  const usual = {
    id: "g",
    status: "playing",
    seq: 3,
    turn: "white",
    moves: ["d6", "b4"],
    offers: [],
  };
  return fromSnapshot({ ...usual, ...fields } as Snapshot, 0);
}

/** Stands in for `socket.send`. */
export class Link {
  open = true;
  readonly sent: { type: string; ref: string }[] = [];
  readonly send = (message) => this.open && this.sent.push(message) > 0;
}
