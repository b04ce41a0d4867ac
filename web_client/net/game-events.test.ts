import { expect, test } from "vitest";
import { gameView } from "../testing/games";
import { changes, declinedByMoving } from "./game-events";

test("a game stays abortable when its first move is taken back", () => {
  const game = gameView({ moves: ["d6"], abort_in_ms: 20_000 });
  const event = { type: "took_back", count: 1 };
  expect(changes(game, event, 5000)).toMatchObject({ moves: [], abort_at_ms: 20_000 });
});

test("only the opponent's move declines an offer", () => {
  const offers = [{ kind: "takeback", side: "black", seq: 3 }] as const;
  const before = gameView({ offers });
  const moved = gameView({ moves: ["d6", "b4", "f4"] });
  expect(declinedByMoving(before, moved, "black")).toBe("takeback");
  expect(declinedByMoving(before, moved, "white")).toBeNull();
  expect(declinedByMoving({ ...before, turn: "black" }, moved, "black")).toBeNull();
  expect(declinedByMoving(before, gameView({ moves: ["d6"] }), "black")).toBeNull();
  expect(declinedByMoving(before, { ...moved, offers }, "black")).toBeNull();
});
