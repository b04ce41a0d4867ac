// The player's open games, seek and challenges, as the server last said. Every notice, badge and
// title about them is drawn from this, so it is right again as soon as a lost link is mended.
import { batch, signal } from "@preact/signals";
import { me } from "../net/session";
import { socket } from "../net/socket";
import { type OwnState, stateAfter } from "./state-changes";

/** Null until the server has sent it, and again when another player takes over. */
export const ownState = signal<OwnState | null>(null);

type Listener = (state: OwnState, before: OwnState | null) => void;
const listeners: Listener[] = [];
let current = false;

/** Hears each state, which includes one after every reconnection, for news such as a sound. */
export function onState(listener: Listener): void {
  listeners.push(listener);
}

/** Whether `ownState` has come through the socket that is open now. */
export function stateIsCurrent(): boolean {
  return current && socket.status.peek() === "open";
}

export function followState(): void {
  let player = me.peek();
  me.subscribe((now) => {
    if (player !== undefined && player?.id !== now?.id) ownState.value = null;
    player = now;
  });
  socket.whenOpen(() => {
    current = false;
    socket.send({ type: "watch_state", ref: "state", version: ownState.peek()?.version });
  });
  socket.on("state", (message) => {
    const before = ownState.peek();
    const state = stateAfter(before, message);
    current = true;
    batch(() => {
      ownState.value = state;
      for (const listener of listeners) listener(state, before);
    });
  });
}

export function hasBlocked(player: { id: string }): boolean {
  return !!ownState.value?.blocks.some(({ id }) => id === player.id);
}
