// The one socket that every page shares. It notices when it is dead, and mends itself.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { noAnswer } from "./http";
import type { ClientMessage, ServerMessage } from "./protocol.gen";

// A dead link is noticed within PING_MS + ANSWER_MS.
const PING_MS = 3000;
const ANSWER_MS = 5000;
/** After sleep the link is more likely dead than slow. */
const ANSWER_ON_WAKING_MS = 1500;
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

class Socket {
  /** "connecting" is a first or a deliberate connection; "lost" lasts until it is mended. */
  readonly status = signal<"connecting" | "open" | "lost">("connecting");
  /** The server cannot reach its database, and accepts nothing meanwhile. */
  readonly paused = signal(false);

  private link: WebSocket | null = null;
  private failures = 0;
  private pinger?: number;
  private deadline?: { timer: number; at_ms: number };
  private retry?: number;
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly openers = new Set<() => void>();
  private readonly menders = new Set<() => void>();

  start(): void {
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
    if (this.link?.readyState !== WebSocket.OPEN) return false;
    this.link.send(JSON.stringify(message));
    return true;
  }

  /** Sends as soon as the socket is open, and fails if that takes too long. */
  submit(message: ClientMessage): Promise<void> {
    if (this.send(message)) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        stop();
        reject(noAnswer());
      }, CONNECT_MS);
      const stop = subscribe(this.openers, () => {
        stop();
        clearTimeout(timer);
        this.send(message);
        resolve();
      });
    });
  }

  /** Gives the link up for dead unless something comes through it within this time. */
  ping(within_ms: number): void {
    if (!this.link || this.link.readyState === WebSocket.CONNECTING) return;
    this.send({ type: "ping" });
    this.expectAnswer(within_ms);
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

  private connect(): void {
    this.hangUp();
    const link = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.link = link;
    link.onopen = () => this.opened();
    link.onmessage = (event) => this.received(JSON.parse(event.data));
    link.onclose = () => this.lost();
    this.expectAnswer(CONNECT_MS);
  }

  private opened(): void {
    this.answered();
    this.paused.value = false;
    // A link that was lost counts as mended only once something has come through it.
    if (this.status.peek() === "lost") this.ping(ANSWER_MS);
    else this.status.value = "open";
    this.pinger = setInterval(() => this.ping(ANSWER_MS), PING_MS);
    for (const opener of [...this.openers]) opener();
  }

  private received(message: ServerMessage): void {
    this.answered();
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
      this.answered();
      this.ping(ANSWER_ON_WAKING_MS);
    }
  }

  private expectAnswer(within_ms: number): void {
    const at_ms = performance.now() + within_ms;
    if (this.deadline && this.deadline.at_ms <= at_ms) return;
    clearTimeout(this.deadline?.timer);
    this.deadline = { at_ms, timer: setTimeout(() => this.lost(), within_ms) };
  }

  private answered(): void {
    clearTimeout(this.deadline?.timer);
    this.deadline = undefined;
  }

  private hangUp(): void {
    this.answered();
    clearInterval(this.pinger);
    clearTimeout(this.retry);
    const link = this.link;
    this.link = null;
    if (!link) return;
    link.onmessage = link.onclose = null;
    // Closing before the handshake ends makes browsers log an error.
    if (link.readyState === WebSocket.CONNECTING) link.onopen = () => link.close();
    else link.close();
  }
}

export const socket = new Socket();

/** Listens for as long as the component is mounted. */
export function useSocket<T extends Type>(type: T, listener: (message: Of<T>) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => socket.on(type, (message) => latest.current(message)), [type]);
}
