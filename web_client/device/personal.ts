// What a player leaves on a device, and clearing it when they sign out.
import { forget, storedKeys } from "./storage";

/** Stored keys that belong to the device. Every other key is the player's, and is cleared. */
const DEVICE_KEYS =
  /^(settings|session|owner|reloaded|hasOfflineGames|variant|rated|(clock|days)\..*|pace|engine)$/;

const clearers: (() => void)[] = [];

/**
 * Registers how to clear something of the player's that is not kept with `remember`.
 * What outlasts the page, as in IndexedDB, must be registered by code that every visit loads.
 */
export function clearOnSignOut(clear: () => void): void {
  clearers.push(clear);
}

export function personalKeys(): string[] {
  return storedKeys().filter((key) => !DEVICE_KEYS.test(key));
}

export function clearPersonal(): void {
  personalKeys().forEach(forget);
  for (const clear of clearers) clear();
}
