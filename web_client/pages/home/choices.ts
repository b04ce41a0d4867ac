// What the player chose last time, so that the next game takes two taps.
import { signal } from "@preact/signals";
import { VARIANT_IDS } from "../../board";
import { club } from "../../device/club";
import { recall, remember } from "../../device/storage";
import type { TimeControl } from "../../net/protocol.gen";

export type Way = "friend" | "stranger" | "computer" | "self" | "challenge";

export const POOLS = [
  { name: "quick", clock: { initial: 180, increment: 2 } },
  { name: "steady", clock: { initial: 300, increment: 3 } },
  { name: "calm", clock: { initial: 600, increment: 5 } },
] as const;

export function sameClock(one?: TimeControl | null, other?: TimeControl | null): boolean {
  return one?.initial === other?.initial && one?.increment === other?.increment;
}

export const variant = signal(VARIANT_IDS.find((id) => id === recall("variant")) ?? club.variant);
// Someone who has never chosen goes on following the club's default.
variant.subscribe((id) => (id !== club.variant || recall("variant")) && remember("variant", id));

/** Whether an account's games with other people are rated, where they can be. */
export const prefersRated = signal(recall("rated") !== false);
prefersRated.subscribe((rated) => remember("rated", rated));

export function lastClock(way: Way): TimeControl | null {
  const stored = recall(`clock.${way}`);
  if (stored === "none") return null;
  const { initial, increment } = Object(stored);
  if (Number.isInteger(initial) && Number.isInteger(increment)) return { initial, increment };
  return way === "stranger" || way === "challenge" ? POOLS[1].clock : null;
}

export function rememberClock(way: Way, clock: TimeControl | null): void {
  remember(`clock.${way}`, clock ?? "none");
}

export const DAYS_PER_MOVE = [1, 3, 7, 14] as const;
export type DaysPerMove = (typeof DAYS_PER_MOVE)[number];
export const FIRST_DAYS = 3;

/** Null unless the last choice was a slow game. */
export function lastDays(way: Way): DaysPerMove | null {
  return DAYS_PER_MOVE.find((days) => days === recall(`days.${way}`)) ?? null;
}

export function rememberDays(way: Way, days: DaysPerMove | null): void {
  remember(`days.${way}`, days ?? "none");
}
