import { computed, signal } from "@preact/signals";
import { fetchWithHeadStart } from "../device/head-start";
import type { Key } from "./keys";

export type { Key };
export type Values = Record<string, string | number>;

interface Messages {
  [name: string]: string | Messages;
}

const loaded = signal<{ code: string; messages: Messages }>({ code: "en", messages: {} });
let wanted = "";

/** The code of the language on show. */
export const language = computed(() => loaded.value.code);

export async function loadLanguage(code: string): Promise<void> {
  wanted = code;
  const response = await fetchWithHeadStart(LANGUAGES[code]?.url ?? "");
  const messages: Messages = await response.json();
  if (!response.ok) throw new Error(`The language file for "${code}" is missing`);
  if (wanted !== code) return;
  loaded.value = { code, messages };
  document.documentElement.lang = code;
}

/** The message for a key that is known only at run time, if there is one. */
export function translate(key: string, values: Values = {}): string | undefined {
  let node: string | Messages | undefined = loaded.value.messages;
  for (const name of key.split(".")) node = typeof node === "object" ? node[name] : undefined;
  if (typeof node === "object") {
    const form = new Intl.PluralRules(language.value).select(Number(values.count));
    node = node[`#${form}`] ?? node["#other"];
  }
  if (typeof node !== "string") return undefined;
  return node.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** The message for a key. A component that calls this is redrawn when the language changes. */
export function t(key: Key, values?: Values): string {
  return translate(key, values) ?? key;
}
