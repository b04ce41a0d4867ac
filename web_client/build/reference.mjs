// The API reference at /docs: Swagger UI as its makers built it, and a page that starts it.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const viewer = (name) => read(`../node_modules/swagger-ui-dist/${name}`);

/**
 * The reference's own files, by path. `addAsset` stores a file under a hashed name and returns its
 * address, and `start` is the bundled `reference/start.ts`.
 */
export function referenceFiles(addAsset, start) {
  const styles = addAsset("reference", "css", viewer("swagger-ui.css"));
  const scripts = [viewer("swagger-ui-bundle.js"), start];
  const tags = [
    `<link rel="stylesheet" href="${styles}" />`,
    ...scripts.map((text) => `<script defer src="${addAsset("reference", "js", text)}"></script>`),
  ];
  const licences = ["NOTICE", "LICENSE", "swagger-ui-bundle.js.LICENSE.txt"];
  return [
    ["docs/index.html", read("../reference/index.html").replace("<!--assets-->", tags.join(""))],
    ["docs/styles.css", read("../reference/styles.css")],
    ["docs/licenses.txt", licences.map(viewer).join("\n")],
  ];
}
