import { expect, test } from "vitest";
import { sampleGames } from "../testing/engine";
import { retrace, startPosition } from "./notation";

function stonesAndHands(position: string): string[] {
  const [cells, , whiteHand, blackHand] = position.split(" ");
  return [cells, whiteHand, blackHand];
}

test("retracing a game finds each mover and where the stones stood", () => {
  let movedTwice = false;
  for (const { variant, moves, positions } of sampleGames()) {
    const trace = retrace(variant, startPosition(variant), moves);
    expect(trace).toHaveLength(moves.length);
    for (const [ply, step] of trace.entries()) {
      const [before, after] = positions.slice(ply);
      movedTwice ||= before.turn === after.turn;
      expect(step.side).toBe(before.turn);
      expect(stonesAndHands(step.position)).toEqual(stonesAndHands(after.text));
    }
  }
  expect(movedTwice).toBe(true);
});
