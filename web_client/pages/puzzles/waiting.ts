// The first screen's way to results that were left on the device, without the puzzles' own code.
import { recall } from "../../device/storage";

/** Loading the module is enough: it sends them whenever there is a link. */
export function sendWaitingPuzzleResults(): void {
  const unsent = recall("puzzles.unsent");
  if (Array.isArray(unsent) && unsent.length) import("./results").catch(() => undefined);
}
