// Builds the player's state from the server's `state` messages.
import type { PlayerState } from "../net/protocol.gen";

/** Every list of the message, whole. A list that the server adds needs only a place in `EMPTY`. */
export type OwnState = Required<Omit<PlayerState, "type" | "whole" | "gone">>;
type List = Exclude<keyof OwnState, "version">;

const EMPTY: OwnState = {
  version: "",
  games: [],
  seeks: [],
  slow_seeks: [],
  challenges: [],
  notifications: [],
  blocks: [],
  following: [],
};

export function stateAfter(known: OwnState | null, message: PlayerState): OwnState {
  const before = message.whole || !known ? EMPTY : known;
  const lists = (Object.keys(EMPTY).filter((name) => name !== "version") as List[]).map((name) => {
    const things = new Map([...before[name], ...(message[name] ?? [])].map((it) => [it.id, it]));
    for (const id of message.gone?.[name] ?? []) things.delete(id);
    return [name, [...things.values()]];
  });
  return { ...Object.fromEntries(lists), version: message.version };
}

/** The things in one list whose ids are not in the other. */
export function missingFrom<Thing extends { id: string }>(other: Thing[], list: Thing[]): Thing[] {
  const ids = new Set(other.map(({ id }) => id));
  return list.filter(({ id }) => !ids.has(id));
}
