// Finds the languages on disk. The build and the language check share it.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../i18n/", import.meta.url);

/** Each language's code and its nested messages. */
export function readLanguages() {
  const languages = {};
  for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".json"))) {
    languages[file.replace(/\.json$/, "")] = JSON.parse(
      readFileSync(new URL(file, FOLDER), "utf8"),
    );
  }
  return languages;
}

/**
 * Gives a function that parts a language into the messages that `code` may use, and the rest. A key
 * that ends in a placeholder, as in `errors.${code}`, stands for all that begin that way.
 */
export function splitterFor(code) {
  const named = [...code.matchAll(/["'`](\w+\.[\w-]*)(\$\{)?/g)];
  const isUsed = (key) =>
    named.some(([, name, open]) => (open ? key.startsWith(name) : key === name));
  return (messages) => {
    const parts = [{}, {}];
    for (const [area, group] of Object.entries(messages))
      for (const [name, message] of Object.entries(group)) {
        const part = parts[isUsed(`${area}.${name}`) ? 0 : 1];
        part[area] = { ...part[area], [name]: message };
      }
    return parts;
  };
}
