import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the language check fails on a missing key or placeholder", () => {
  const copy = mkdtempSync(join(tmpdir(), "jare-languages-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const folder of ["build", "i18n"])
    cpSync(new URL(`../${folder}`, import.meta.url), join(copy, folder), { recursive: true });
  const somali = join(copy, "i18n/so.json");
  const messages = JSON.parse(readFileSync(somali, "utf8"));
  delete messages.table.moves;
  messages.table.inHand = "gacanta";
  writeFileSync(somali, JSON.stringify(messages));

  const script = join(copy, "build/check-languages.mjs");
  const check = spawnSync(process.execPath, [script], { encoding: "utf8" });

  expect(check.status).toBe(1);
  expect(check.stderr).toContain("so: table.moves is missing");
  expect(check.stderr).toContain("so: table.inHand needs the placeholders [{count}]");
});
