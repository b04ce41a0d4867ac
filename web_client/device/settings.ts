import { effect, signal } from "@preact/signals";
import { remember } from "./storage";
import { applyLook, darkScheme, readSettings, type Settings } from "./stored-settings";

export const settings = signal(readSettings());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  remember("settings", settings.value);
}

/** Keeps the page's look in step with the settings, the system and other tabs. */
export function followSettings(): void {
  effect(() => applyLook(settings.value));
  darkScheme.addEventListener("change", () => applyLook(settings.value));
  addEventListener("storage", (event) => {
    if (event.key === "jare.settings") settings.value = readSettings();
  });
}
