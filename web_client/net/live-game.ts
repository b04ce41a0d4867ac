// Follows one game over the shared socket, and sees the player's move through to the server.
import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { changes, fromSnapshot, type GameView } from "./game-events";
import { type GameRequest, GameRequests } from "./game-requests";
import type { GameSession, PendingMove } from "./game-session";
import { takeFresh } from "./games";
import { ApiError, api, url } from "./http";
import type { Hint, ServerMessage, Side, Snapshot } from "./protocol.gen";
import { socket } from "./socket";
import { dropMove, keepMove, unsentMoves } from "./unsent-moves";

/** An answer that comes sooner than this needs no word about waiting for it. */
const OVERDUE_MS = 1200;
const RESEND_AFTER_MS = 2000;
const FETCH_AFTER_MS = 2000;
/** Refusals that say "not now" rather than "no". */
const PASSING = ["unavailable", "rate_limited"];

type Refusal = Extract<ServerMessage, { type: "error" }>;

/** How many stores follow each game: the socket stops watching when the last one leaves. */
const followers = new Map<string, number>();

export class LiveGame implements GameSession {
  readonly game = signal<GameView | null>(null);
  /** Why the game cannot be shown. */
  readonly failure = signal<unknown>(null);
  readonly pending = signal<PendingMove | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  readonly awaited = signal(false);
  readonly absent = signal<{ side: Side; claim_at_ms: number } | null>(null);
  readonly outOfTouch = signal(false);
  readonly paused = socket.paused;
  readonly requests = new GameRequests((message) => socket.send(message));

  private awaitingSnapshot = false;
  private overdueTimer?: number;

  constructor(readonly id: string) {}

  /** Starts following, and gives the function that stops. */
  follow(): () => void {
    followers.set(this.id, (followers.get(this.id) ?? 0) + 1);
    const fresh = takeFresh(this.id);
    const opening = socket.status.peek() !== "open";
    if (fresh) this.accept(fresh);
    // A request answers a round trip or two before a socket that is still opening.
    else if (opening) void this.fetch();
    // A socket may open and then carry nothing, on a link where requests still get through.
    const fetchIfUnanswered = () => this.game.peek() || this.failure.peek() || this.fetch();
    const fetchTimer = opening ? undefined : setTimeout(fetchIfUnanswered, FETCH_AFTER_MS);
    const stops = [
      socket.attend(),
      socket.onAny((message) => this.receive(message)),
      socket.status.subscribe((status) => {
        if (status !== "lost") return;
        this.outOfTouch.value = true;
        this.requests.strand();
      }),
      socket.whenOpen(() => {
        this.requests.strand();
        this.watch();
        this.sendPending();
      }),
    ];
    // The page's own time may have stood still while the phone slept.
    const onWaking = () => document.hidden || this.watch();
    document.addEventListener("visibilitychange", onWaking);
    return () => {
      for (const stop of stops) stop();
      clearTimeout(fetchTimer);
      clearTimeout(this.overdueTimer);
      document.removeEventListener("visibilitychange", onWaking);
      const left = (followers.get(this.id) ?? 1) - 1;
      if (left) return void followers.set(this.id, left);
      followers.delete(this.id);
      socket.send({ type: "unwatch", game: this.id });
    };
  }

  play(move: string): void {
    const game = this.game.peek();
    if (!game || this.pending.peek()) return;
    const { seq, position } = game;
    if (game.days_per_move && game.legal.includes(move)) keepMove(this.id, { move, seq, position });
    this.send(move, seq);
  }

  /** Resigns, offers, answers or claims: now, or once the link is back. */
  request(request: GameRequest): void {
    const game = this.game.peek();
    if (game) this.requests.make(request, game);
    socket.probe();
  }

  hint(): Promise<Hint> {
    return api.post<Hint>(url`/api/games/${this.id}/hint`);
  }

  /** Takes a snapshot that came over HTTP, unless the socket has already brought a later one. */
  accept(snapshot: Snapshot): void {
    const known = this.game.peek();
    if (known && snapshot.seq < known.seq) return;
    this.update(fromSnapshot(snapshot, performance.now()));
  }

  async fetch(): Promise<void> {
    this.failure.value = null;
    try {
      const snapshot = await api.get<Snapshot>(url`/api/games/${this.id}`);
      if (!this.game.peek()) this.accept(snapshot);
    } catch (error) {
      if (!this.game.peek()) this.failure.value = error;
    }
  }

  private update(game: GameView): void {
    const known = this.game.peek();
    const moved = known?.position !== game.position || known.moves.length !== game.moves.length;
    batch(() => {
      this.game.value = game;
      this.failure.value = null;
      if (moved || game.status === "ended") this.settle();
      // A move from an earlier visit shows as made, so that no second one is chosen.
      const kept = !known && game.status === "playing" && unsentMoves.peek()[this.id];
      if (kept && kept.position === game.position) this.send(kept.move, kept.seq);
      this.requests.see(game);
    });
  }

  private send(move: string, seq: number): void {
    this.pending.value = { move, seq, chosen_at_ms: performance.now() };
    this.sendPending();
    clearTimeout(this.overdueTimer);
    this.overdueTimer = setTimeout(() => this.noteOverdue(), OVERDUE_MS);
  }

  /** The pending move has been played, refused or overtaken. */
  private settle(): void {
    const pending = this.pending.peek();
    if (pending) dropMove(this.id, pending.seq);
    this.pending.value = null;
  }

  private noteOverdue(): void {
    const pending = this.pending.peek();
    if (!pending) return;
    this.pending.value = { ...pending, overdue: true };
    socket.probe();
  }

  /** After a pause, only the server knows how much of it the running clock has had to pay for. */
  private resume(): void {
    const game = this.game.peek();
    if (game?.clock?.running || game?.abort_at_ms) this.outOfTouch.value = true;
    if (this.needsSnapshot()) this.watch();
    this.sendPending();
  }

  private needsSnapshot(): boolean {
    const stranded = this.requests.waiting.peek()?.stranded ?? false;
    return this.awaitingSnapshot || this.outOfTouch.peek() || stranded;
  }

  private watch(): void {
    this.awaitingSnapshot = true;
    socket.send({ type: "watch", game: this.id, ref: this.ref("watch") });
  }

  private sendPending(): void {
    const pending = this.pending.peek();
    if (!pending) return;
    const { move, seq } = pending;
    socket.send({ type: "move", game: this.id, seq, move, ref: this.ref("move") });
  }

  /** A move's includes its `seq`, so that a late refusal cannot put back the move after it. */
  private ref(request: "watch" | "move"): string {
    const seq = request === "move" ? this.pending.peek()?.seq : "";
    return `${request}${seq}:${this.id}`.slice(0, 64);
  }

  private receive(message: ServerMessage): void {
    if (message.type === "game") {
      if (message.id !== this.id) return;
      this.awaitingSnapshot = false;
      this.absent.value = null;
      this.awaited.value = false;
      // It wins even with a lower `seq`: a failover or a restore may have taken moves back.
      this.update(fromSnapshot(message, performance.now()));
      this.outOfTouch.value = false;
      this.requests.catchUp(this.game.peek() as GameView);
    } else if (message.type === "pong") this.checkHead(message.heads?.[this.id]);
    else if (message.type === "paused" && !message.paused) this.resume();
    else if (message.type === "error") this.refused(message);
    else if ("game" in message && message.game === this.id) this.apply(message);
  }

  private apply(event: ServerMessage): void {
    const game = this.game.peek();
    const now_ms = performance.now();
    if (event.type === "awaited") this.awaited.value = event.away;
    if (event.type === "present") this.absent.value = null;
    if (event.type === "absent")
      this.absent.value = { side: event.side, claim_at_ms: now_ms + event.claim_in_ms };
    if (!game) return;
    const seq = "seq" in event ? event.seq : null;
    if (seq === null || seq === game.seq + 1)
      this.update({ ...game, ...changes(game, event, now_ms), seq: seq ?? game.seq });
    else if (seq > game.seq && !this.awaitingSnapshot) this.watch();
  }

  /** A lost last event leaves no gap, and a lost move no error: each pong checks for both. */
  private checkHead(head: number | undefined): void {
    const known = this.game.peek();
    const differs = known && head !== undefined && head !== known.seq;
    if (differs || this.needsSnapshot()) this.watch();
    const chosen_at_ms = this.pending.peek()?.chosen_at_ms ?? Number.POSITIVE_INFINITY;
    if (performance.now() - chosen_at_ms > RESEND_AFTER_MS) this.sendPending();
  }

  private refused(error: Refusal): void {
    this.requests.refused(error);
    // The next pong asks again. Until that succeeds, a page with no board says why.
    if (error.code === "unavailable" && error.ref === this.ref("watch") && !this.game.peek())
      this.failure.value = new ApiError(error);
    if (PASSING.includes(error.code)) return;
    if (error.ref === this.ref("watch")) {
      // A board that stayed on show without being watched would never change again.
      if (error.code === "internal" && this.game.peek()) return;
      this.awaitingSnapshot = this.outOfTouch.value = false;
      this.failure.value = new ApiError(error);
    } else if (error.ref === this.ref("move"))
      batch(() => {
        this.settle();
        this.refusal.value = error;
      });
  }
}

/** Follows a game for as long as the component is mounted. */
export function useLiveGame(id: string): LiveGame {
  const live = useMemo(() => new LiveGame(id), [id]);
  useLayoutEffect(() => live.follow(), [live]);
  return live;
}
