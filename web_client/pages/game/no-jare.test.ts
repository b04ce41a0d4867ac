import { expect, test } from "vitest";
import { placementsBeforeDraw } from "./no-jare";

test.each([
  ["shax", "WBW/BWB/WBW/BWBWBW/BWB/WB./... w 2 2 - - 0", 4],
  ["shax", "WWW/BWB/BBW/BWBWBW/BWB/WB./... w 2 2 - w 0", null],
  ["shax", "WBW/BWB/.../....../.../.../... w 2 2 - - 0", null],
  ["shax", "WBW/BWB/WBW/BWBWBW/BWB/WBW/BWB b 0 0 r1 - 0", null],
  ["shax-traditional", "WBW/BWB/WBW/BWBWBW/BWB/WB./... w 2 2 - - 0", null],
] as const)("in %s, %s is %s placements from a draw", (variant, position, left) => {
  expect(placementsBeforeDraw({ variant, position })).toBe(left);
});
