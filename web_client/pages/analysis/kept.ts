// The analyses that this device keeps, as their addresses, with the one last shown first.
import { recall, remember } from "../../device/storage";
import { parametersOf } from "./address";

export const MAX_KEPT = 20;
/** Browsers give a site about five million characters, and this is rewritten at every step. */
export const MAX_KEPT_CHARS = 200_000;

export function keptAddresses(): string[] {
  const stored = recall("analyses");
  return Array.isArray(stored) ? stored.filter((address) => typeof address === "string") : [];
}

/** The same for two addresses that differ only in the move on show. */
function linesOf(address: string): string {
  const parameters = parametersOf(address);
  parameters.delete("at");
  return String(parameters);
}

function isBlank(address: string): boolean {
  const parameters = parametersOf(address);
  return !parameters.has("moves") && !parameters.has("position");
}

/** Puts an analysis first. `before` is its address until now, if it has just been changed. */
export function keep(address: string, before = address): void {
  const replaced = [linesOf(address), linesOf(before)];
  const others = keptAddresses().filter((old) => !isBlank(old) && !replaced.includes(linesOf(old)));
  let room = MAX_KEPT_CHARS - address.length;
  const fitting = others.slice(0, MAX_KEPT - 1).filter((old) => {
    room -= old.length;
    return room >= 0;
  });
  remember("analyses", [address, ...fitting]);
}
