// A slow challenge stands for a week, so its notice can be put away. The start screen lists it.
import { computed, signal } from "@preact/signals";
import { recall, remember } from "../device/storage";
import type { Challenge } from "../net/protocol.gen";
import { challenges } from "./challenges";

function stored(): unknown[] {
  const ids = recall("later");
  return Array.isArray(ids) ? ids : [];
}

const ids = signal(stored());

export const putOffChallenges = computed(() =>
  challenges.value.filter(({ id }) => ids.value.includes(id)),
);

/** Keeps what other tabs have put off, and forgets the challenges that are over. */
export function putOff(challenge: Challenge): void {
  const wanted = [...stored(), ...ids.peek(), challenge.id];
  ids.value = challenges.value.map(({ id }) => id).filter((id) => wanted.includes(id));
  remember("later", ids.value);
}
