// Fails when the client uses something that a browser in .browserslistrc lacks.
// Scripts are checked as built, with their libraries. Styles are checked in the source.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import stylelint from "stylelint";
import { OLDEST_BROWSERS } from "../build/browsers.mjs";
import { OPTIONAL_LANGUAGE, OPTIONAL_STYLES, OPTIONAL_WEB_APIS } from "./optional.mjs";

const HERE = fileURLToPath(new URL(".", import.meta.url));

/** Syntax and built-in objects, such as `findLast`. */
function languageFaults(files) {
  const { status, stdout, stderr } = spawnSync(
    join(HERE, "node_modules/.bin/es-check"),
    ["checkBrowser", ...files, "--module", "--checkFeatures", "--noColor"].concat(
      `--browserslistQuery=${OLDEST_BROWSERS}`,
      `--ignore=${OPTIONAL_LANGUAGE}`,
    ),
    { encoding: "utf8" },
  );
  return status === 0 ? [] : [(stdout + stderr).replace(/^\s+at .*\n/gm, "")];
}

/** What the browser adds to the language, such as `structuredClone`. */
async function webApiFaults(files) {
  const settings = { browsers: OLDEST_BROWSERS, polyfills: OPTIONAL_WEB_APIS };
  const overrideConfig = [compat.configs["flat/recommended"], { settings }];
  const linter = new ESLint({ cwd: folder, overrideConfigFile: true, overrideConfig });
  return (await linter.lintFiles(files)).flatMap(({ filePath, messages }) =>
    messages.map(({ message }) => `${filePath}: ${message}`),
  );
}

async function styleFaults(files) {
  const allow = { features: OPTIONAL_STYLES, prefix: true, partialImplementation: true };
  const rules = { "plugin/browser-compat": [true, { browserslist: OLDEST_BROWSERS, allow }] };
  const config = { plugins: ["stylelint-browser-compat"], rules };
  const { results } = await stylelint.lint({ files, config, configBasedir: HERE });
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, text }) => `${source}:${line}: ${text}`),
  );
}

const folder = mkdtempSync(join(tmpdir(), "jare-browsers-"));
try {
  const build = spawnSync(process.execPath, [join(HERE, "../build/build.mjs"), "--outdir", folder]);
  if (build.status !== 0) throw new Error(`The client was not built: ${build.stderr}`);
  const scripts = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".js") && !name.includes("reference-"))
    .map((name) => join(folder, name));
  const styles = [join(HERE, "../**/*.css"), `!${join(HERE, "../reference/*")}`];

  // Each tool must first refuse a sample, or a mistake in its settings would pass everything.
  for (const [faultsIn, files, sample, tooNew] of [
    [languageFaults, scripts, "language.js", "export const f = (list) => list.toSorted();"],
    [webApiFaults, scripts, "web.js", "structuredClone({});"],
    [styleFaults, styles, "style.css", "a { translate: 1px; }"],
  ]) {
    writeFileSync(join(folder, sample), tooNew);
    const faults = await faultsIn(files);
    if ((await faultsIn([join(folder, sample)])).length === 0) faults.push(`${tooNew} passed`);
    for (const fault of faults) console.error(fault);
    if (faults.length) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
