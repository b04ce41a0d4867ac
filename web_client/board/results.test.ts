import { expect, test } from "vitest";
import { resultsByPoint } from "./results";

test("a placement or a removal marks its own point", () => {
  expect(resultsByPoint({ d6: "win", a1: "loss" }, {})).toEqual({ d6: "win", a1: "loss" });
  expect(resultsByPoint({ xd6: "draw" }, {})).toEqual({ d6: "draw" });
});

test("each tap of a slide shows the best that can still come of it", () => {
  const moves = {
    "g4-g1": "loss",
    "g4-g7xa4": "draw",
    "g4-g7xb6": "win",
    "a7-a4": "draw",
  } as const;
  expect(resultsByPoint(moves, {})).toEqual({ g4: "win", a7: "draw" });
  expect(resultsByPoint(moves, { from: "g4" })).toEqual({ g1: "loss", g7: "win" });
  expect(resultsByPoint(moves, { from: "g4", to: "g7" })).toEqual({ a4: "draw", b6: "win" });
});
