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

test("a slow game's deadline follows each event, and goes when the game ends", () => {
  const game = gameView({ days_per_move: 1, move_by: "2030-01-01T00:00:00Z", abort_in_ms: 1000 });
  const move_by = "2030-01-02T00:00:00Z";
  for (const type of ["joined", "moved", "took_back", "time_given", "time_low"])
    expect(changes(game, { type, move_by }, 0).move_by).toBe(move_by);
  expect(changes(game, { type: "took_back", count: 1 }, 5).abort_at_ms).toBe(86_400_005);
  expect(changes(game, { type: "ended" }, 0).move_by).toBeNull();
});
