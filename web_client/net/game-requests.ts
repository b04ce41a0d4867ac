// Sees a resignation, an offer or an answer through to the server, across a lost link.
import { signal } from "@preact/signals";
import type { GameView } from "./game-events";
import type { ClientMessage, ServerMessage } from "./protocol.gen";

export type GameRequest = Extract<
  ClientMessage,
  { type: "resign" | "abort" | "offer" | "accept" | "decline" | "claim" }
>;
type Refusal = Extract<ServerMessage, { type: "error" }>;

interface Waiting {
  request: GameRequest;
  /** The game as it stood when the player asked. */
  asked: GameView;
  /** It was written to a link, so the server may have it. */
  written: boolean;
  /** No answer is on its way. The next snapshot shows whether to send it. */
  stranded: boolean;
}

/** Whether the game shows that the request was carried out, or that nothing is left to do. */
function isSettled({ request, asked }: Waiting, game: GameView): boolean {
  if (game.status === "ended") return true;
  if ("seq" in request) return !game.offers.some(({ seq }) => seq === request.seq);
  if (request.type !== "offer") return false;
  if (request.kind === "takeback" && game.moves.length < asked.moves.length) return true;
  return game.offers.some(({ kind, seq }) => kind === request.kind && seq > asked.seq);
}

/** The player's latest request in one game. A new one takes the place of the one before. */
export class GameRequests {
  readonly waiting = signal<Waiting | null>(null);
  /** Why the last request came to nothing. "dropped" is an offer that was not safe to send late. */
  readonly failure = signal<{ reason: Refusal | "dropped" } | null>(null);

  private count = 0;

  constructor(private readonly send: (message: ClientMessage) => boolean) {}

  make(request: GameRequest, asked: GameView): void {
    const waiting = this.waiting.peek();
    if (JSON.stringify(request) === JSON.stringify(waiting?.request)) return;
    this.count += 1;
    this.write({ request, asked, written: false, stranded: false });
  }

  cancel(): void {
    this.waiting.value = null;
  }

  /** Call when the link is lost or replaced, since an answer may have been lost with it. */
  strand(): void {
    const waiting = this.waiting.peek();
    if (waiting) this.waiting.value = { ...waiting, stranded: true };
  }

  /** Call with each new state of the game. */
  see(game: GameView): void {
    const waiting = this.waiting.peek();
    if (waiting && isSettled(waiting, game)) this.cancel();
  }

  /** Call after `see` with the answer to a `watch`, which has all that the server did meanwhile. */
  catchUp(game: GameView): void {
    const waiting = this.waiting.peek();
    if (!waiting?.stranded) return;
    const { request, asked, written } = waiting;
    // An offer belongs to the board that it was made on. A takeback may need nobody's consent, so
    // a copy that is still on its way would undo a second move. Any other repeat is harmless.
    const unsafe =
      request.type === "offer" &&
      (game.seq !== asked.seq || (written && request.kind === "takeback"));
    if (unsafe) this.fail("dropped");
    else this.write(waiting);
  }

  refused(error: Refusal): void {
    const waiting = this.waiting.peek();
    if (!waiting || error.ref !== this.ref(waiting)) return;
    if (error.code === "unavailable") this.strand();
    else this.fail(error);
  }

  private write(waiting: Waiting): void {
    const sent = this.send({ ...waiting.request, ref: this.ref(waiting) });
    this.waiting.value = { ...waiting, written: waiting.written || sent, stranded: !sent };
  }

  private fail(reason: Refusal | "dropped"): void {
    this.cancel();
    this.failure.value = { reason };
  }

  private ref({ request }: Waiting): string {
    return `request${this.count}:${request.game}`.slice(0, 64);
  }
}
