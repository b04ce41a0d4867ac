import { recall, remember } from "./storage";

/** A second reload sooner than this would be a loop, not a cure. */
const GAP_MS = 15_000;

/** Reloads the page unless that has just been tried, and says whether it did. */
export function reloadOnce(): boolean {
  const now_ms = Date.now();
  if (now_ms - Number(recall("reloaded")) < GAP_MS) return false;
  remember("reloaded", now_ms);
  // Without storage, nothing would stop a loop.
  if (recall("reloaded") !== now_ms) return false;
  location.reload();
  return true;
}
