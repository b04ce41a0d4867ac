import { expect, test } from "vitest";
import type { OwnGame } from "../net/protocol.gen";
import { stateAfter } from "./state-changes";

const game = (id: string, your_turn = false) => ({ id, your_turn }) as OwnGame;
const known = stateAfter(null, {
  type: "state",
  version: "1",
  whole: true,
  games: [game("a"), game("b")],
});

test("a change replaces, adds and drops things, and leaves the rest", () => {
  const games = [game("a", true), game("c")];
  const after = stateAfter(known, { type: "state", version: "2", games, gone: { games: ["b"] } });
  expect(after).toEqual({ ...known, version: "2", games });
  expect(stateAfter(known, { type: "state", version: "1" })).toEqual(known);
});

test("a whole state forgets what it does not have", () => {
  expect(stateAfter(known, { type: "state", version: "2", whole: true }).games).toEqual([]);
});
