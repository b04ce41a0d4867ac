// Games played by the Python engine, which is the authority that the client is compared with.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Side, VariantId } from "../board";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface SampleGame {
  variant: VariantId;
  moves: string[];
  /** The start, and then the position after each move. */
  positions: { text: string; turn: Side; legal: string[] }[];
}

/** What a module of tests/web_client prints. Needs the `.venv` that `make install` sets up. */
export function fromPython(module: string) {
  const printed = execFileSync(`${ROOT}.venv/bin/python`, ["-m", `tests.web_client.${module}`], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(printed);
}

/** Four seeded random games of each variant. */
export function sampleGames(): SampleGame[] {
  return fromPython("sample_games");
}
