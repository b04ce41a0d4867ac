import { expect, test } from "vitest";
import type { PuzzleView } from "../../net/protocol.gen";
import type { Position } from "../../rules";
import { missOf, positionsOf, unstoppablePoint } from "./attempt";

function puzzle(position: string, solution: string[], fields: Partial<PuzzleView> = {}) {
  return { variant: "morris9", position, solution, ...fields } as PuzzleView;
}

// White has a7 and d6, so d7 threatens both g7 and d5.
const FORK = puzzle("W../.W./.../B...../.../.../..B w 7 7 - - 0", ["d7", "g7", "d5xa4"], {
  accepted: ["d5xg7", "d5xa4"],
  refutations: [{ g7: "d7" }, { d5xg1: "g4" }],
});

test("only the solution's move is right before the last, and any accepted one at the last", () => {
  expect(missOf(FORK, [], "d7")).toBeNull();
  expect(missOf(FORK, [], "g7")).toEqual({ move: "g7", reply: "d7", last: false });
  expect(missOf(FORK, ["d7", "g7"], "d5xg7")).toBeNull();
  expect(missOf(FORK, ["d7", "g7"], "d5xg1")).toEqual({ move: "d5xg1", reply: "g4", last: true });
});

test("a point is called unstoppable only if no reply stops the mill on it", () => {
  const point = (each: PuzzleView) =>
    unstoppablePoint(each, positionsOf(each, each.solution)[1] as Position);
  expect(point(FORK)).toBeNull();
  const farAway = "WWW/.../.../.....W/B../.BB/B.. w 0 0 - - 0";
  expect(point(puzzle(farAway, ["d7-d6", "a1-a4", "d6-d7xd2"]))).toBe("d7");
});
