// The device's computer as a program: one question in JSON a line, and one answer a line.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { packedNetworks } from "../build/networks.mjs";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "./player"; export * from "./networks";',
    resolveDir: fileURLToPath(new URL("../computer", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
});
const source = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
const { answer, unpackNetworks } = await import(source);
const networks = Object.fromEntries(
  Object.entries(packedNetworks()).map(([variant, packed]) => [variant, unpackNetworks(packed)]),
);
for await (const line of createInterface({ input: process.stdin })) {
  const question = JSON.parse(line);
  console.log(answer(question, networks[question.variant] ?? []));
}
