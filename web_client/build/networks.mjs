// Packs the engine's networks for the computer on the device. computer/networks.ts reads them.
import { readdirSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";

const WEIGHTS = new URL("../../engine/jare_engine/ai/weights/", import.meta.url);
const FIELDS = ["first", "second", "second_bias", "output"];
const PHASES = 3;
/** Most features never occur, so each run of this many weights says first whether it has any. */
const RUN = 16;

/** The numbers in a NumPy file of integers. */
function readArray(bytes) {
  const start = 10 + bytes[8] + 256 * bytes[9];
  const header = new TextDecoder().decode(bytes.subarray(10, start));
  const width = /'<i([24])', 'fortran_order': False/.exec(header)?.[1];
  if (!width) throw new Error(`A network has an unknown layout: ${header}`);
  return new (width === "2" ? Int16Array : Int32Array)(bytes.slice(start).buffer);
}

function pack(file) {
  const bytes = [];
  // The sign goes in the lowest bit, and then each byte carries seven bits.
  const put = (number) => {
    let rest = (number << 1) ^ (number >> 31);
    for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
    bytes.push(rest);
  };
  const stored = unzipSync(new Uint8Array(file));
  const arrays = FIELDS.map((field) => readArray(stored[`${field}.npy`]));
  for (let phase = 0; phase < PHASES; phase++)
    for (const array of arrays) {
      const length = array.length / PHASES;
      put(length);
      for (let at = phase * length; at < (phase + 1) * length; at += RUN) {
        const run = array.subarray(at, at + RUN);
        const used = run.some(Boolean);
        put(Number(used));
        if (used) run.forEach(put);
      }
    }
  return Uint8Array.from(bytes);
}

/** By variant. Three Men's Morris has none. */
export function packedNetworks() {
  const names = readdirSync(WEIGHTS).filter((name) => /^[^.]+\.npz$/.test(name));
  return Object.fromEntries(
    names.sort().map((name) => [name.slice(0, -4), pack(readFileSync(new URL(name, WEIGHTS)))]),
  );
}
