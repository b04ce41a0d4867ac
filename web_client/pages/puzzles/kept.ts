// What the device keeps of a solver's puzzles. Tabs share it, and signing out clears it.
import { clearOnSignOut } from "../../device/personal";
import { recall, remember } from "../../device/storage";

/** What the browser refused to store lasts as long as the page. */
const unstored = new Map<string, unknown>();
clearOnSignOut(() => unstored.clear());

export function kept<Value>(name: string, atFirst: Value) {
  const key = `puzzles.${name}`;
  return {
    get: () => (unstored.get(key) ?? recall(key) ?? atFirst) as Value,
    set(value: Value): void {
      remember(key, value);
      if (JSON.stringify(recall(key)) === JSON.stringify(value)) unstored.delete(key);
      else unstored.set(key, value);
    },
  };
}
