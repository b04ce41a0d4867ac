// The one socket that every page shares. It notices when it is dead, and mends itself.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dial, dialSpare } from "./dial";
import { noAnswer, outOfReach } from "./http";
import type { ClientMessage, ServerMessage } from "./protocol.gen";

// A ping follows this much silence, and a dead link is given up ANSWER_MS later.
const QUIET_MS = { hurried: 2000, attending: 3000, idle: 9000, unseen: 25_000 };
const ANSWER_MS = 5000;
// A hurried page has the server fill its silences with pongs, so it gives each a moment to come
// before it pings. That moment is taken off the waits that follow.
const GRACE_MS = 300;
/** However much is heard, pings are at most this far apart, since they measure the round trip. */
const LONGEST_GAP_MS = 60_000;
// A late answer may mean a silent node or only a slow link, so a spare connection races it. On a
// slow link the answer wins, as it needs fewer round trips, and nothing is given up.
const SPARE_AFTER = { least_ms: 700, round_trips: 2 };
const SPARE_PATIENCE = { least_ms: 1000, round_trips: 6 };
/** How much of a slow round trip is still remembered after the next, quicker one. */
const FADING = 0.8;
const CONNECT_MS = 8000;
// Each retry comes at a random moment within a window that doubles. The widest has a player back
// within three seconds of the server, and the first keeps a node's players from coming all at once.
const RETRY_MS = { soonest: 100, first: 800, widest: 2200, unseen: 10_000 };

type Type = ServerMessage["type"];
type Of<T extends Type> = Extract<ServerMessage, { type: T }>;
type Unsubscribe = () => void;

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): Unsubscribe {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export class Socket {
  /** "connecting" is a first or a deliberate connection; "lost" lasts until it is mended. */
  readonly status = signal<"connecting" | "open" | "lost">("connecting");
  /** The server cannot reach its database, and accepts nothing meanwhile. */
  readonly paused = signal(false);
  /** How many things here are waiting for news, such as an online game or a seek. */
  readonly attending = signal(0);

  private link: WebSocket | null = null;
  private failures = 0;
  private pinger?: number;
  private awaited?: { since_ms: number; deadline: number; callOffSpare?: () => void };
  private round_trip_ms = 0;
  private last_trip_ms = 0;
  /** Null until this link's first ping. */
  private pinged_at_ms: number | null = null;
  private ping_due_ms = 0;
  private hurried = false;
  private retry?: number;
  private readonly unheard: ((heard?: boolean) => void)[] = [];
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly openers = new Set<() => void>();
  private readonly menders = new Set<() => void>();

  start(): void {
    this.status.subscribe((status) => {
      outOfReach.value = status === "lost";
    });
    this.connect();
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.wake());
    addEventListener("pageshow", (event) => event.persisted && this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
  }

  /** Connects afresh, which is how the server learns of a change of player. */
  restart(): void {
    this.status.value = "connecting";
    this.connect();
  }

  /** Sends now, or says that it could not. */
  send(message: ClientMessage): boolean {
    this.pingWithin(QUIET_MS.attending);
    return this.write(message);
  }

  /**
   * Sends as soon as the socket is open. Fails if that takes too long, or if the link is given up
   * before anything more has come through it, since the message may have gone nowhere.
   */
  submit(message: ClientMessage): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (heard?: boolean) => (heard ? resolve() : reject(noAnswer()));
      const send = () => this.send(message) && this.unheard.push(settle);
      if (send()) return;
      const timer = setTimeout(() => {
        stop();
        settle();
      }, CONNECT_MS);
      const stop = subscribe(this.openers, () => {
        stop();
        clearTimeout(timer);
        send();
      });
    });
  }

  /** Until the function returned is called, a dead link is noticed within eight seconds. */
  attend(): Unsubscribe {
    this.attending.value = this.attending.peek() + 1;
    this.pingWithin(QUIET_MS.attending);
    return () => {
      this.attending.value = this.attending.peek() - 1;
    };
  }

  /** While someone plays here, a silent node is looked for more often, and left sooner. */
  hurry(): Unsubscribe {
    const set = (hurried: boolean) => {
      this.hurried = hurried;
      // The next ping tells the server whether to repeat its pongs.
      this.pinged_at_ms = null;
      this.pingWithin(QUIET_MS.hurried);
    };
    set(true);
    return () => set(false);
  }

  /** Pings, and races a late answer with a spare connection. `spent_ms` shortens both waits. */
  probe(spent_ms = 0): void {
    if (this.status.peek() !== "open") return;
    const scaled_ms = ({ least_ms, round_trips }: typeof SPARE_AFTER) =>
      Math.max(least_ms, round_trips * this.round_trip_ms);
    this.ping(spent_ms).callOffSpare ??= dialSpare(
      scaled_ms(SPARE_AFTER) - spent_ms,
      scaled_ms(SPARE_PATIENCE),
      (spare) => this.switchTo(spare),
    );
  }

  onAny(listener: (message: ServerMessage) => void): Unsubscribe {
    return subscribe(this.listeners, listener);
  }

  on<T extends Type>(type: T, listener: (message: Of<T>) => void): Unsubscribe {
    return this.onAny((message) => message.type === type && listener(message as Of<T>));
  }

  /** Runs now if the socket is open, and again each time it opens: the place to subscribe. */
  whenOpen(opener: () => void): Unsubscribe {
    if (this.link?.readyState === WebSocket.OPEN) opener();
    return subscribe(this.openers, opener);
  }

  /** Runs each time the socket works again after having been lost. */
  whenMended(mender: () => void): Unsubscribe {
    return subscribe(this.menders, mender);
  }

  private write(message: ClientMessage): boolean {
    if (this.link?.readyState !== WebSocket.OPEN) return false;
    this.link.send(JSON.stringify(message));
    return true;
  }

  private connect(): void {
    this.use(dial());
    this.expectAnswer(CONNECT_MS);
  }

  private switchTo(spare: WebSocket): void {
    this.use(spare);
    this.status.value = "lost";
    this.opened();
  }

  private use(link: WebSocket): void {
    this.hangUp();
    this.link = link;
    link.onopen = () => this.opened();
    link.onmessage = (event) => this.received(JSON.parse(event.data));
    link.onclose = () => this.lost();
  }

  private opened(): void {
    this.answered();
    this.paused.value = false;
    this.pinged_at_ms = null;
    this.pingAfter(this.hurried ? QUIET_MS.hurried : QUIET_MS.attending);
    // A link that was lost counts as mended only once something has come through it.
    if (this.status.peek() === "lost") this.ping();
    else this.status.value = "open";
    for (const opener of [...this.openers]) opener();
  }

  private quiet_ms(): number {
    if (this.hurried) return QUIET_MS.hurried + GRACE_MS;
    if (this.attending.peek()) return QUIET_MS.attending;
    return document.hidden ? QUIET_MS.unseen : QUIET_MS.idle;
  }

  private pingAfter(wait_ms: number): void {
    const next = () => {
      if (!this.hurried || this.status.peek() !== "open") this.ping();
      else this.probe(wait_ms > QUIET_MS.hurried ? GRACE_MS : 0);
    };
    clearTimeout(this.pinger);
    this.ping_due_ms = performance.now() + wait_ms;
    this.pinger = setTimeout(next, wait_ms);
  }

  private pingWithin(wait_ms: number): void {
    const open = this.link?.readyState === WebSocket.OPEN;
    if (open && performance.now() + wait_ms < this.ping_due_ms) this.pingAfter(wait_ms);
  }

  private ping(spent_ms = 0) {
    this.pinged_at_ms = performance.now();
    this.pingAfter(this.quiet_ms());
    this.write({ type: "ping", repeat: this.hurried || undefined });
    return this.expectAnswer(ANSWER_MS - spent_ms);
  }

  /** Anything that is heard proves the link, and puts off the next ping. */
  private putOffPing(): void {
    if (this.pinged_at_ms === null) return;
    const left_ms = this.pinged_at_ms + LONGEST_GAP_MS - performance.now();
    this.pingAfter(Math.min(this.quiet_ms(), left_ms));
  }

  private received(message: ServerMessage): void {
    this.answered();
    this.putOffPing();
    for (const settle of this.unheard.splice(0)) settle(true);
    if (this.status.peek() === "lost") {
      this.status.value = "open";
      for (const mender of [...this.menders]) mender();
    }
    if (message.type === "pong") this.failures = 0;
    if (message.type === "paused") this.paused.value = message.paused;
    for (const listener of [...this.listeners]) listener(message);
  }

  private lost(): void {
    this.hangUp();
    this.status.value = "lost";
    const { soonest, first, widest, unseen } = RETRY_MS;
    const window_ms = Math.min(first * 2 ** this.failures++, document.hidden ? unseen : widest);
    this.retry = setTimeout(() => this.connect(), soonest + Math.random() * window_ms);
  }

  private wake(): void {
    this.failures = 0;
    if (this.status.peek() === "lost") this.connect();
    else if (this.status.peek() === "open") {
      // A deadline that was set before the sleep has had no fair chance.
      this.stopExpecting();
      this.probe();
    }
  }

  /** Gives the link up unless something comes through it in time. An earlier deadline stands. */
  private expectAnswer(within_ms: number) {
    this.awaited ??= {
      since_ms: performance.now(),
      deadline: setTimeout(() => this.lost(), within_ms),
    };
    return this.awaited;
  }

  private answered(): void {
    if (this.awaited)
      this.last_trip_ms = Math.min(performance.now() - this.awaited.since_ms, ANSWER_MS);
    this.round_trip_ms = Math.max(this.last_trip_ms, FADING * this.round_trip_ms);
    this.stopExpecting();
  }

  private stopExpecting(): void {
    clearTimeout(this.awaited?.deadline);
    this.awaited?.callOffSpare?.();
    this.awaited = undefined;
  }

  private hangUp(): void {
    this.stopExpecting();
    clearTimeout(this.pinger);
    clearTimeout(this.retry);
    for (const settle of this.unheard.splice(0)) settle();
    if (!this.link) return;
    this.link.onmessage = this.link.onclose = null;
    // Also in mid-handshake: a browser holds back the next connection until that has ended.
    this.link.close();
    this.link = null;
  }
}

export const socket = new Socket();

/** Listens for as long as the component is mounted. */
export function useSocket<T extends Type>(type: T, listener: (message: Of<T>) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => socket.on(type, (message) => latest.current(message)), [type]);
}
