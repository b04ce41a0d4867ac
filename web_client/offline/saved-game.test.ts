import { expect, test } from "vitest";
import { start, write } from "../rules";
import { sampleGames } from "../testing/engine";
import { recordOf } from "./record";
import { afterMove, afterTakeback, afterTime, firstJare, later, runningClock } from "./saved-game";

function saved(variant, moves: string[], more = {}) {
  const first = write(start(variant));
  const game = {
    ...{ version: 1, seq: 1, key: "k", variant, started_at: "2026-01-02T03:04:05Z" },
    ...{ computer: null, time_control: null, clock: null, ending: null },
    ...{ start: first, position: first, moves: [], ...more },
  };
  return moves.reduce(afterMove, game);
}

const TIMED = { time_control: { initial: 60, increment: 2 }, clock: { white: 6e4, black: 6e4 } };
const COMPUTER = { computer: { side: "black", level: 4 } };

test("clocks run once each side has moved, and a flag ends the game", () => {
  expect(afterTime(saved("shax", ["a1"], TIMED), 99_000).ending).toBeNull();
  const running = saved("shax", ["a1", "d1"], TIMED);
  expect(afterMove(afterTime(running, 5000), "g1").clock).toEqual({ white: 57_000, black: 60_000 });
  const flagged = afterTime(running, 60_000);
  expect(flagged.ending).toEqual({ winner: "black", reason: "timeout" });
  expect(runningClock(flagged)).toBeNull();
});

test("the computer never loses on time", () => {
  const game = saved("shax", ["a1", "d1", "g1"], { ...TIMED, ...COMPUTER });
  expect(afterTime(game, 99_000).ending).toBeNull();
});

test("a takeback undoes the player's last move and the reply, and what they earned", () => {
  const moves = ["a1", "d1", "g1", "a4"];
  const before = saved("shax", moves.slice(0, 2), { ...TIMED, ...COMPUTER });
  expect(afterTakeback(saved("shax", moves, { ...TIMED, ...COMPUTER }))).toEqual(before);
  expect(afterTakeback(saved("shax", moves))).toEqual(saved("shax", moves.slice(0, 3)));
  const opened = saved("shax", ["a1"], { computer: { side: "white", level: 1 } });
  expect(afterTakeback(opened)).toEqual(opened);
});

test("the first jare is remembered after the placing", () => {
  const games = sampleGames().filter(({ variant, moves }) => variant === "shax" && moves[26]);
  expect(games.length).toBeGreaterThan(0);
  for (const { moves, positions } of games)
    expect(firstJare(saved("shax", moves))).toBe(positions[24].turn);
  expect(firstJare(saved("shax", ["a1"]))).toBeNull();
});

test("of two tabs' copies the later stands, but an ending or an upload is never undone", () => {
  const game = saved("morris3", ["a1"]);
  const ended = { ...game, ending: { winner: "white", reason: "resignation" } };
  const uploaded = { ...ended, uploaded: "id" };
  expect(later(game, { ...game })).toBe(game);
  expect(later(game, { ...game, seq: 2 }).seq).toBe(2);
  expect(later(ended, { ...game, seq: 9 })).toBe(ended);
  expect(later(uploaded, { ...ended, seq: 9 })).toBe(uploaded);
});

test("a record fills the column of a side that does not move", () => {
  const sides = ["black", "black", "white", "white", "black"];
  const moves = sides.map((side, at) => ({ side, move: `a${at + 1}` }));
  const record = recordOf({ ...saved("shax", [], COMPUTER), moves });
  expect(record).toContain('[Black "Computer (level 4)"]');
  expect(record).toContain("\n\n1... a1\n2. -- a2\n3. a3 --\n4. a4 a5\n*\n");
});
