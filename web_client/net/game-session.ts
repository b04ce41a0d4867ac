// What the game page needs of a game. `LiveGame` plays it on the server, and `LocalGame` here.
import type { ReadonlySignal } from "@preact/signals";
import type { GameView } from "./game-events";
import type { GameRequest, GameRequests } from "./game-requests";
import type { Hint, Problem, Side, Snapshot } from "./protocol.gen";

export interface PendingMove {
  move: string;
  seq: number;
  chosen_at_ms: number;
  overdue?: boolean;
}

/** What only a game on this device has. */
export interface OnDevice {
  /** The game's id on the server, once it has been uploaded. */
  readonly uploadedAs: ReadonlySignal<string | undefined>;
  /** Something that the player should know, and perhaps a way to try again. */
  readonly notice: ReadonlySignal<{ text: string; pressing: boolean; retry?: () => void } | null>;
  rematch(): Promise<void>;
  /** After a draw by no jare: goes on under the traditional rules. */
  playOn(): Promise<void>;
  saveRecord(): void;
}

export interface GameSession {
  readonly game: ReadonlySignal<GameView | null>;
  /** The player's move, from when it is chosen until the server has answered. */
  readonly pending: ReadonlySignal<PendingMove | null>;
  /** Why the last move was put back. */
  readonly refusal: ReadonlySignal<Problem | null>;
  /** Before each side has moved: the opponent is not at the board. */
  readonly awaited: ReadonlySignal<boolean>;
  /** The opponent has left, and the game can be claimed from this `performance.now()` on. */
  readonly absent: ReadonlySignal<{ side: Side; claim_at_ms: number } | null>;
  /** From the loss of the link, or a pause, until a snapshot says what happened meanwhile. */
  readonly outOfTouch: ReadonlySignal<boolean>;
  /** The server accepts nothing for now, and no clock loses time. */
  readonly paused: ReadonlySignal<boolean>;
  readonly requests: Pick<GameRequests, "waiting" | "failure" | "cancel">;
  readonly device?: OnDevice;

  play(move: string): void;
  /** Resigns, offers, answers or claims. */
  request(request: GameRequest): void;
  hint(): Promise<Hint>;
  /** Takes a snapshot that the server gave in answer to a request. */
  accept?(snapshot: Snapshot): void;
}
