// Fails unless every language has English's keys, each with English's placeholders.
import { readLanguages } from "./languages.mjs";

/** Each dotted key and its wordings: one, or one for each plural form. */
function flatten(node, key = "") {
  if (typeof node === "string") return [[key, [node]]];
  if ("#other" in node) return [[key, Object.values(node)]];
  return Object.entries(node).flatMap(([name, child]) =>
    flatten(child, key ? `${key}.${name}` : name),
  );
}

function placeholders(wordings) {
  return [...new Set(wordings.join().match(/\{\w+\}/g))].sort().join(" ");
}

function* faults(english, messages) {
  for (const [key, wordings] of english) {
    const translated = messages.get(key);
    if (!translated) yield `${key} is missing`;
    else if (translated.some((wording) => !wording.trim())) yield `${key} is empty`;
    else if (placeholders(translated) !== placeholders(wordings))
      yield `${key} needs the placeholders [${placeholders(wordings)}]`;
  }
  for (const key of messages.keys()) if (!english.has(key)) yield `${key} is not in English`;
}

const languages = readLanguages();
const english = new Map(flatten(languages.en));
for (const [code, messages] of Object.entries(languages)) {
  for (const fault of faults(english, new Map(flatten(messages)))) {
    console.error(`${code}: ${fault}`);
    process.exitCode = 1;
  }
}
