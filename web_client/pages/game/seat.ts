// The visitor's place at a game.
import { opponent, SIDES } from "../../board";
import type { GameView } from "../../net/game-events";
import type { GameSession } from "../../net/game-session";
import { opponentKind } from "../../net/opponents";
import type { PlayerView, Side } from "../../net/protocol.gen";

export interface Seat {
  /** Whether the visitor plays in this game at all. */
  playing: boolean;
  /** Null for a watcher, and for two people on one device. */
  side: Side | null;
  toMove: boolean;
  /** The person or bot across the board, who can be talked to, blocked and reported. */
  rival: PlayerView | null;
}

/** What most parts of the game page are handed. */
export interface GameProps {
  live: GameSession;
  game: GameView;
  seat: Seat;
}

export function seatOf(game: GameView, visitor: PlayerView | null): Seat {
  const sides = SIDES.filter((s) => visitor && game[s]?.id === visitor.id);
  const playing = sides.length > 0 && opponentKind(game) !== "nobody";
  const side = playing && sides.length === 1 ? (sides[0] ?? null) : null;
  const across = side && game[opponent(side)];
  return {
    playing,
    side,
    toMove: playing && game.status === "playing" && sides.includes(game.turn),
    rival: across && ["guest", "account", "bot"].includes(across.kind) ? across : null,
  };
}
