// Bundles the client: `node build/build.mjs [--outdir DIR]`.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.mjs";
import { readLanguages, splitterFor } from "./languages.mjs";
import { packedNetworks } from "./networks.mjs";
import { publish } from "./publish.mjs";
import { referenceFiles } from "./reference.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  logLevel: "warning",
  target: OLDEST_BROWSERS.map((browser) => browser.replace(" ", "")),
};

// esbuild makes a chunk for each set of entry points that share a module, which would cut the
// first load into dozens of requests. With every lazy module importing the whole application,
// all that the application holds lands in one chunk.
const oneCoreChunk = {
  name: "one-core-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      if (found.errors.length) return { errors: found.errors };
      return { path: found.path.slice(ROOT.length), namespace: "lazy" };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
      const target = JSON.stringify(`./${path}`);
      const hasDefault = /^export default/m.test(readFileSync(join(ROOT, path), "utf8"));
      const lines = ['import "./main.tsx";', `export * from ${target};`];
      if (hasDefault) lines.push(`export { default } from ${target};`);
      return { contents: lines.join("\n"), resolveDir: ROOT };
    });
  },
};

/** What the site serves, by path. */
const files = new Map();

function digest(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 8);
}

function addAsset(name, extension, contents) {
  const path = `assets/${name}-${digest(contents)}.${extension}`;
  files.set(path, contents);
  return `/${path}`;
}

function constants(values) {
  return Object.fromEntries(Object.entries(values).map(([key, v]) => [key, JSON.stringify(v)]));
}

async function script(entry, values, target = COMMON.target) {
  const define = constants(values);
  const result = await build({ ...COMMON, entryPoints: [entry], define, target });
  return result.outputFiles[0].text;
}

const COMPUTER = {
  worker: addAsset("computer", "js", await script("computer/worker.ts", {})),
  networks: {},
};
for (const [variant, packed] of Object.entries(packedNetworks()))
  COMPUTER.networks[variant] = addAsset(`networks-${variant}`, "bin", packed);

function application(LANGUAGES) {
  return build({
    ...COMMON,
    entryPoints: ["main.tsx"],
    outdir: "assets",
    entryNames: "[name]-[hash]",
    format: "esm",
    loader: { ".svg": "dataurl" },
    splitting: true,
    metafile: true,
    define: constants({ LANGUAGES, COMPUTER }),
    plugins: [oneCoreChunk],
  });
}

/** The addresses of some entry points' scripts and of all that they import at once. */
function scriptsOf({ outputs }, isWanted) {
  const paths = new Set(Object.keys(outputs).filter((path) => isWanted(outputs[path].entryPoint)));
  for (const path of paths)
    for (const imported of outputs[path].imports)
      if (imported.kind === "import-statement") paths.add(imported.path);
  return [...paths].map((path) => `/${path}`);
}

/** All the code but the lazy components, which wait for the second file of their language. */
async function firstCode() {
  const { outputFiles, metafile } = await application({});
  const paths = scriptsOf(metafile, (entry) => entry === "main.tsx" || entry?.endsWith(".ts"));
  const first = outputFiles.filter(({ path }) => paths.includes(`/assets/${basename(path)}`));
  return first.map(({ text }) => text).join("\n");
}

const BROWSER_NAMES = OLDEST_BROWSERS.map((name) => name[0].toUpperCase() + name.slice(1));
const LANGUAGES = {};
const tooOld = [];
const notificationWords = {};
const split = splitterFor(await firstCode());
for (const [code, messages] of Object.entries(readLanguages())) {
  const [first, rest] = split(messages);
  const url = addAsset(code, "json", JSON.stringify(first));
  const restUrl = addAsset(`${code}-rest`, "json", JSON.stringify(rest));
  LANGUAGES[code] = { name: messages.language.name, url, restUrl };
  notificationWords[code] = messages.inbox.says;
  const notice = messages.shell.tooOld.replace("{browsers}", BROWSER_NAMES.join(", "));
  tooOld.push(`<p lang="${code}">${notice}</p>`);
}

const { outputFiles, metafile } = await application(LANGUAGES);
const [main, ...core] = scriptsOf(metafile, (entry) => entry === "main.tsx");
// The entry's stylesheet holds the lazy pages' styles too, so theirs are left out.
const stylesheet = `/${metafile.outputs[main.slice(1)].cssBundle}`;
for (const file of outputFiles) {
  const path = `assets/${basename(file.path)}`;
  if (path.endsWith(".js") || `/${path}` === stylesheet) files.set(path, file.text);
}

// A browser that is too old has to be able to read the script that tells it so.
const boot = addAsset("boot", "js", await script("boot.ts", { LANGUAGES }, "es2015"));
const tags = [
  // The largest file goes first, to have the connection that is already open.
  ...core.map((url) => `<link rel="modulepreload" href="${url}" fetchpriority="high" />`),
  `<script src="${boot}"></script>`,
  `<link rel="stylesheet" href="${stylesheet}" />`,
  `<script type="module" src="${main}"></script>`,
];
const page = readFileSync(join(ROOT, "index.html"), "utf8")
  .replace("<!--assets-->", tags.join(""))
  .replace("<!--too old-->", tooOld.join(""));

// Only Shax's networks are fetched unasked. Another variant's come when it is played.
const ASSETS = [...files.keys()]
  .map((path) => `/${path}`)
  .filter((url) => !url.endsWith(".bin") || url === COMPUTER.networks.shax);
for (const name of readdirSync(join(ROOT, "public")))
  files.set(name, readFileSync(join(ROOT, "public", name)));
const NETWORKS = Object.values(COMPUTER.networks);
files.set(
  "sw.js",
  await script("worker/sw.ts", { ASSETS, NETWORKS, MAIN: main, RELEASE: digest(page + ASSETS) }),
);
// The server words each push from these.
files.set("notification-words.json", JSON.stringify(notificationWords));
files.set("index.html", page);
// These come after the service worker's list, since players have no use for them offline.
for (const file of referenceFiles(addAsset, await script("reference/start.ts", {})))
  files.set(...file);

const { values } = parseArgs({ options: { outdir: { type: "string" } } });
const outdir = values.outdir
  ? resolve(process.env.INIT_CWD ?? ".", values.outdir)
  : join(ROOT, "../server/jare_server/web/static");
await publish(files, outdir);
console.log(`Built ${files.size} files into ${outdir}`);
