import { expect, test } from "vitest";
import { sampleGames } from "../testing/engine";
import { NO_CHOICE, tap } from "./choice";
import { parseMove, parsePosition } from "./notation";
import { strayTapReason } from "./stray-tap";

test("every tap either does something, or has a reason and keeps the choice", () => {
  const reasons = new Set();
  for (const { variant, positions } of sampleGames())
    for (const { text, legal } of positions.slice(0, -1)) {
      const position = parsePosition(variant, text);
      const { from, to, capture } = parseMove(legal.find((move) => move.includes("x")) ?? legal[0]);
      for (const choice of capture && to ? [{ from, to }] : [NO_CHOICE, { from }])
        for (const point of Object.keys(position.cells)) {
          const next = tap(legal, choice, point);
          const reason = strayTapReason(position, legal, choice, point);
          const didNothing = !next.move && JSON.stringify(next.choice) === JSON.stringify(choice);
          if (didNothing !== Boolean(reason)) expect.fail(`${point} in ${variant} ${text}`);
          reasons.add(reason);
        }
    }
  expect(reasons).toContain("causes.in_mill");
  expect(reasons).toContain("causes.banned_first_point");
});

test("a piece that cannot open the blockade is refused for that", () => {
  const position = parsePosition("shax", "WB./WBW/BWB/WBWWWB/BWW/.BB/BWB b 0 0 f - 12");
  expect(strayTapReason(position, ["b4-b2"], { from: "b4" }, "g4")).toBe("causes.must_free");
});
