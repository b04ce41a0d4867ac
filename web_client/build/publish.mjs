// Writes a bundle into a folder that a server may be reading, and another build writing.
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

/** How long an earlier build's assets stay, for pages that are still loading them. */
const GRACE_MS = 5 * 60_000;

/** Brotli's best quality would take seconds over the API reference, which players never load. */
const qualityFor = (path) => (path.includes("reference-") ? 5 : constants.BROTLI_MAX_QUALITY);

const ENCODINGS = {
  "": async (contents) => contents,
  ".br": (contents, path) =>
    promisify(brotliCompress)(contents, {
      params: { [constants.BROTLI_PARAM_QUALITY]: qualityFor(path) },
    }),
  ".gz": (contents) => promisify(gzip)(contents, { level: 9 }),
};

async function replace(path, contents) {
  const draft = `${path}.${process.pid}.draft`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, path);
}

/** An asset's name holds its hash, so one that exists needs only a fresh date. */
async function writeAsset(path, contents) {
  const now = new Date();
  for (const [suffix, encode] of Object.entries(ENCODINGS))
    await utimes(path + suffix, now, now).catch(async () =>
      replace(path + suffix, await encode(contents, basename(path))),
    );
}

async function dropOldAssets(folder) {
  for (const name of await readdir(folder)) {
    const found = await stat(join(folder, name)).catch(() => null);
    if (found && found.mtimeMs < Date.now() - GRACE_MS)
      await rm(join(folder, name), { force: true });
  }
}

/** Assets go first, so that no page ever names a file that is not there yet. */
export async function publish(files, outdir) {
  const isAsset = ([path]) => path.startsWith("assets/");
  await Promise.all(
    [...files].filter(isAsset).map(([path, contents]) => writeAsset(join(outdir, path), contents)),
  );
  for (const file of files) if (!isAsset(file)) await replace(join(outdir, file[0]), file[1]);
  await dropOldAssets(join(outdir, "assets"));
}
