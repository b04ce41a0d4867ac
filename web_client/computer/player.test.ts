import { expect, test } from "vitest";
import { packedNetworks } from "../build/networks.mjs";
import { legalMoves, outcome, play, read, start, write } from "../rules";
import { rulesOf } from "../rules/tables";
import { fromPython } from "../testing/engine";
import { evaluator } from "./evaluation";
import { unpackNetworks } from "./networks";
import { answer } from "./player";

const packed = packedNetworks();
const unpacked = {};
function networksOf(variant) {
  unpacked[variant] ??= unpackNetworks(packed[variant] ?? new Uint8Array());
  return unpacked[variant];
}

function ask(variant, moves: string[], question, from = write(start(variant))) {
  const asked = { kind: "move", variant, start: from, moves, seed: 1, timeMs: 60_000, ...question };
  return answer(asked, networksOf(variant));
}

function playGame(variant, levels, seed: number) {
  const moves: string[] = [];
  let position = start(variant);
  while (!outcome(position)) {
    const move = ask(variant, moves, { level: levels[position.turn], seed: seed + moves.length });
    if (move === "resign") return { loser: position.turn, resigned: true };
    position = play(position, move);
    moves.push(move);
  }
  const { winner } = outcome(position);
  return { loser: winner && (winner === "white" ? "black" : "white"), resigned: false };
}

test("every position is judged exactly as the server's engine judges it", () => {
  for (const [variant, scores] of Object.entries(fromPython("engine_cases"))) {
    const judge = evaluator(rulesOf(variant), networksOf(variant));
    const found = Object.keys(scores).map((text) => [text, judge(read(variant, text))]);
    expect(found.length).toBeGreaterThan(50);
    expect(Object.fromEntries(found)).toEqual(scores);
  }
});

test.each([...Object.keys(packed), "morris3"])("level 5 beats level 1 at %s", (variant) => {
  expect(playGame(variant, { white: 5, black: 1 }, 0)).toEqual({ loser: "black", resigned: false });
});

test("from Medium up it makes the first jare, or else blocks it", () => {
  for (let seed = 0; seed < 20; seed++) {
    expect(ask("shax", ["a7", "a1", "d7", "d1"], { level: 4, seed })).toBe("g7");
    expect(ask("shax", ["a7", "a1", "d7"], { level: 4, seed })).toBe("g7");
  }
});

test("the seed varies the opening", () => {
  const openings = Array.from({ length: 20 }, (_, seed) => ask("morris9", [], { level: 5, seed }));
  expect(new Set(openings).size).toBeGreaterThan(4);
});

test("Medium resigns a hopeless game, unless it was set up so", () => {
  const games = [0, 1000, 2000].map((seed) =>
    playGame("shax-traditional", { white: 6, black: 4 }, seed),
  );
  expect(games).toContainEqual({ loser: "black", resigned: true });

  const lost = "WWW/WWW/WW./....../B../.B./B.B b 0 0 - - 0";
  const moves = ["a1-a4", "d5-e5", "a4-a1", "e5-d5xg1"];
  const position = moves.reduce((now, move) => play(now, move), read("shax", lost));
  expect(legalMoves(position)).toContain(ask("shax", moves, { level: 4 }, lost));
});

test("a hint takes the win, and a draw is accepted only by the side that is losing", () => {
  const won = "WW./.../.../W....W/B../.B./..B w 0 0 - - 0";
  expect(ask("morris9", [], { kind: "hint" }, won)).toMatch(/^g4-g7x/);
  expect(ask("morris9", [], { kind: "draw", side: "black" }, won)).toBe("accept");
  expect(ask("morris9", [], { kind: "draw", side: "white" }, won)).toBe("decline");
});
