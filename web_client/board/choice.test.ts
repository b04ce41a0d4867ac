import { expect, test } from "vitest";
import { sampleGames } from "../testing/engine";
import { VARIANTS } from "./boards.gen";
import { tap } from "./choice";

const POINTS = new Set(Object.values(VARIANTS).flatMap(({ board }) => board.points));

function reachedByTaps(legal: string[]): string[] {
  const choices = new Set(["{}"]);
  const moves = new Set<string>();
  for (const choice of choices)
    for (const point of POINTS) {
      const next = tap(legal, JSON.parse(choice), point);
      choices.add(JSON.stringify(next.choice));
      if (next.move) moves.add(next.move);
    }
  return [...moves].sort();
}

test("taps reach every legal move and no other", () => {
  const sampled = sampleGames().flatMap(({ positions }) =>
    positions.slice(0, -1).filter((_, ply) => ply % 9 === 0),
  );
  expect(sampled.length).toBeGreaterThan(100);
  for (const { legal } of sampled) expect(reachedByTaps(legal)).toEqual([...legal].sort());
});
