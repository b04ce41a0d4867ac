import { computed, signal } from "@preact/signals";
import { fetchWithHeadStart } from "../device/head-start";
import type { Key } from "./keys";

export type { Key };
export type Values = Record<string, string | number>;

interface Messages {
  [name: string]: string | Messages;
}

type Areas = Record<string, Messages>;

const loaded = signal({ code: "en", messages: {} as Areas, whole: false });
let restWanted = false;
let wanted = "";

/** The code of the language on show. */
export const language = computed(() => loaded.value.code);

async function fetchPart(url = ""): Promise<Areas> {
  const response = await fetchWithHeadStart(url);
  if (!response.ok) throw new Error(`The language file ${url} is missing`);
  return response.json();
}

function joined(first: Areas, rest: Areas): Areas {
  const areas = Object.keys({ ...first, ...rest });
  return Object.fromEntries(areas.map((area) => [area, { ...first[area], ...rest[area] }]));
}

export async function loadLanguage(code: string): Promise<void> {
  wanted = code;
  const first = await fetchPart(LANGUAGES[code]?.url);
  const whole = restWanted;
  const messages = whole ? joined(first, await fetchPart(LANGUAGES[code]?.restUrl)) : first;
  if (wanted !== code) return;
  loaded.value = { code, messages, whole };
  document.documentElement.lang = code;
}

/** Adds the messages that the first screen does without, now and at each change of language. */
export async function loadWholeLanguage(): Promise<void> {
  restWanted = true;
  const { code, whole } = loaded.peek();
  if (whole) return;
  const rest = await fetchPart(LANGUAGES[code]?.restUrl);
  const now = loaded.peek();
  if (now.code === code) loaded.value = { code, messages: joined(now.messages, rest), whole: true };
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
