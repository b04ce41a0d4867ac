import { expect, test } from "vitest";
import { VARIANTS } from "../../board/boards.gen";
import { type Position, parsePosition, startPosition } from "../../board/notation";
import { edited, hands, type Phase } from "./editing";

const EMPTY = parsePosition("morris9", startPosition("morris9"));
const POINTS = VARIANTS.morris9.board.points;

/** Taps the board's points in order: "w" and "b" put a piece, "." erases, and " " skips. */
function tapped(start: Position, phase: Phase, taps: string): Position {
  return [...taps].reduce((position, tap, index) => {
    if (tap === " ") return position;
    const side = ({ w: "white", b: "black" } as const)[tap];
    const cells = { ...position.cells, [POINTS[index] ?? ""]: side };
    return edited("morris9", position, phase, { cells });
  }, start);
}

test("erased pieces go back to the hands", () => {
  const laid = tapped(EMPTY, "placing", "wwwwbbb");
  expect([laid.hand, laid.turn]).toEqual([{ white: 5, black: 6 }, "black"]);
  const erased = tapped(laid, "placing", ".......");
  expect([erased.hand, erased.turn]).toEqual([EMPTY.hand, "white"]);
});

test("pieces go back to hands that had become empty", () => {
  const full = tapped(EMPTY, "placing", "wb".repeat(9));
  expect(full.hand).toEqual({ white: 0, black: 0 });
  expect(tapped(full, "placing", "....").hand).toEqual({ white: 2, black: 2 });
});

test("six against six has empty hands in the moving phase, whenever that is chosen", () => {
  const taps = "wwwwwwbbbbbb";
  const first = tapped(edited("morris9", EMPTY, "moving"), "moving", taps);
  const last = edited("morris9", tapped(EMPTY, "placing", taps), "moving");
  expect(first.hand).toEqual({ white: 0, black: 0 });
  expect(last).toEqual(first);
  expect(edited("morris9", last, "placing").hand).toEqual({ white: 3, black: 3 });
});

test("captures and a turn that were set by hand outlast further taps", () => {
  const captured = edited("morris9", EMPTY, "placing", { hand: hands("white", 7) });
  expect(tapped(captured, "placing", "wb").hand).toEqual({ white: 6, black: 6 });
  const black = edited("morris9", tapped(EMPTY, "placing", "wb"), "placing", { turn: "black" });
  expect(tapped(black, "placing", "  b").turn).toBe("black");
});
