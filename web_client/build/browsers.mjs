// The oldest browsers that the site works in. The build and the browser check share them.
import { readFileSync } from "node:fs";

/** Such as "chrome 88". */
export const OLDEST_BROWSERS = readFileSync(new URL("../.browserslistrc", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"));
