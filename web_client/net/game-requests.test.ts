import { expect, test } from "vitest";
import { gameView, Link } from "../testing/games";
import { type GameRequest, GameRequests } from "./game-requests";

const RESIGN: GameRequest = { type: "resign", game: "g" };
const DRAW: GameRequest = { type: "offer", game: "g", kind: "draw" };
const TAKEBACK: GameRequest = { type: "offer", game: "g", kind: "takeback" };
const ACCEPT: GameRequest = { type: "accept", game: "g", seq: 3 };
const OFFERED = gameView({ offers: [{ kind: "draw", side: "black", seq: 3 }] });

function asking(request: GameRequest, { open = true } = {}) {
  const link = new Link();
  link.open = open;
  const requests = new GameRequests(link.send);
  requests.make(request, OFFERED);
  function snapshot(game = OFFERED) {
    requests.see(game);
    requests.catchUp(game);
  }
  function reconnect(game = OFFERED) {
    link.open = true;
    requests.strand();
    snapshot(game);
  }
  return { link, requests, snapshot, reconnect };
}

test.each([RESIGN, DRAW, TAKEBACK, ACCEPT])("$type made offline is sent once", (request) => {
  const { link, requests, snapshot, reconnect } = asking(request, { open: false });
  expect(requests.waiting.value).toMatchObject({ stranded: true, written: false });
  reconnect();
  snapshot();
  expect(link.sent).toMatchObject([request]);
});

test.each([RESIGN, DRAW, ACCEPT])("$type lost with its link is sent again", (request) => {
  const { link, reconnect } = asking(request);
  reconnect();
  expect(link.sent).toMatchObject([request, request]);
});

test.each([
  [RESIGN, gameView({ seq: 4, status: "ended" })],
  [DRAW, gameView({ seq: 4, offers: [{ kind: "draw", side: "white", seq: 4 }] })],
  [TAKEBACK, gameView({ seq: 4, moves: [] })],
  [ACCEPT, gameView({ seq: 4 })],
])("a request whose answer alone was lost is not repeated: %o", (request, after) => {
  const { link, requests, reconnect } = asking(request);
  reconnect(after);
  expect(link.sent).toHaveLength(1);
  expect([requests.waiting.value, requests.failure.value]).toEqual([null, null]);
});

test("a takeback that may still arrive is not repeated, and the player is told", () => {
  const { link, requests, reconnect } = asking(TAKEBACK);
  reconnect();
  expect(link.sent).toHaveLength(1);
  expect(requests.failure.value).toEqual({ reason: "dropped" });
});

test("an offer is not made on a board that its maker has not seen", () => {
  const { link, requests, reconnect } = asking(DRAW, { open: false });
  reconnect(gameView({ seq: 4, moves: ["d6", "b4", "f4"] }));
  expect(link.sent).toEqual([]);
  expect(requests.failure.value).toEqual({ reason: "dropped" });
});

test("a cancelled request is never sent, and an unanswered one is not doubled", () => {
  const cancelled = asking(RESIGN, { open: false });
  cancelled.requests.cancel();
  cancelled.reconnect();
  expect(cancelled.link.sent).toEqual([]);

  const slow = asking(TAKEBACK);
  slow.requests.make(TAKEBACK, OFFERED);
  expect(slow.link.sent).toHaveLength(1);
});

test("a request waits out a pause, and any other refusal is passed on", () => {
  const { link, requests, snapshot } = asking(RESIGN);
  const refusal = { type: "error", message: "", ref: link.sent[0].ref } as const;
  requests.refused({ ...refusal, code: "unavailable" });
  snapshot();
  expect(link.sent).toHaveLength(2);
  requests.refused({ ...refusal, code: "not_a_player" });
  expect(requests.failure.value).toMatchObject({ reason: { code: "not_a_player" } });
  expect(requests.waiting.value).toBeNull();
});
