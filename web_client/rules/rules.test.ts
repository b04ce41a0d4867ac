import { expect, test } from "vitest";
import vectors from "../../tests/engine/rules-vectors.json";
import { fromPython } from "../testing/engine";
import { legalMoves, outcome, play, RuleBroken, read, start, write } from ".";
import { after, generate } from "./position";

function perft(position, depth: number): number {
  const moves = outcome(position) ? [] : generate(position);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(after(position, move), depth - 1), 0);
}

function expectToMatch(position, vector): void {
  expect(write(position)).toBe(vector.position);
  expect(legalMoves(position).sort()).toEqual(vector.legal);
  expect(outcome(position)).toEqual(vector.outcome);
}

/** What the attempt gives, or its refusal, as tests/web_client/rules_cases.py writes them. */
function answer(attempt): string {
  try {
    return write(attempt());
  } catch (error) {
    if (!(error instanceof RuleBroken)) throw error;
    return `${error.cause} ${error.point ?? "-"}`;
  }
}

function describePosition(position, drawLimits: boolean): string {
  const ending = outcome(position, drawLimits);
  const rest = ending ? [ending.winner ?? "draw", ending.reason] : legalMoves(position, drawLimits);
  return [write(position), ...rest].join(" ");
}

test.each(Object.entries(vectors))("%s follows every rule vector", (variant, known) => {
  expect(write(start(variant))).toBe(known.start);
  expect(known.perft.map((_, depth) => perft(start(variant), depth + 1))).toEqual(known.perft);
  for (const vector of known.positions) {
    const position = read(variant, vector.position);
    expectToMatch(position, vector);
    if ("play" in vector) expect(write(play(position, vector.play))).toBe(vector.gives);
    if ("perft3" in vector) expect(perft(position, 3)).toBe(vector.perft3);
  }
  for (const game of known.games) {
    const moves = game.moves.split(" ");
    expectToMatch(
      moves.reduce((position, move) => play(position, move), start(variant)),
      game,
    );
  }
});

const cases = fromPython("rules_cases");

test("random games have the engine's positions, moves and endings", () => {
  let compared = 0;
  for (const { variant, drawLimits, moves, positions } of cases.games) {
    let position = read(variant, positions[0].split(" ", 7).join(" "));
    const found = [describePosition(position, drawLimits)];
    for (const move of moves) {
      position = play(position, move, drawLimits);
      found.push(describePosition(position, drawLimits));
    }
    expect(found).toEqual(positions);
    compared += found.length;
  }
  expect(compared).toBeGreaterThanOrEqual(100_000);
});

test("a wrong move is refused for the engine's reason", () => {
  const found = cases.moves.map(([variant, text, move]) => [
    variant,
    text,
    move,
    answer(() => play(read(variant, text), move)),
  ]);
  expect(found).toEqual(cases.moves);
  expect(new Set(found.map((row) => row[3].match(/^[a-z_]*/)[0]))).toEqual(
    new Set(["", "malformed_move", ...cases.illegalCauses]),
  );
});

test("a position set up by hand is taken or refused as the engine does", () => {
  const found = cases.setUps.map(([id, text]) => [id, text, answer(() => read(id, text))]);
  expect(found).toEqual(cases.setUps);
});
