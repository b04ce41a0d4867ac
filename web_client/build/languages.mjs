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
