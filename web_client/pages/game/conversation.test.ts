import { expect, test } from "vitest";
import { Link } from "../../testing/games";
import { Conversation } from "./conversation";

function chat({ open = true } = {}) {
  const link = new Link();
  link.open = open;
  const conversation = new Conversation("g", "me", link.send);
  const states = () => conversation.unsent.value.map(({ state }) => state);
  return { link, conversation, states };
}

function line(id: string, text: string, player = "me") {
  return { id, player, text, phrase: null, sent_at: "2026-01-01T00:00:00Z" };
}

test("words said offline are shown as unsent, and are sent once and in order", () => {
  const { link, conversation, states } = chat({ open: false });
  conversation.say({ text: "salaan" });
  conversation.say({ phrase: "good_luck" });
  expect(states()).toEqual(["waiting", "waiting"]);
  link.open = true;
  conversation.linkOpened();
  conversation.linkOpened();
  expect(link.sent).toMatchObject([{ text: "salaan" }, { phrase: "good_luck" }]);
});

test("words lost with their link have failed, unless the server turns out to have them", () => {
  const { link, conversation, states } = chat();
  conversation.say({ text: "waa  kow" });
  conversation.say({ text: "waa laba" });
  conversation.linkOpened();
  conversation.hear([line("1", "waa kow"), line("2", "waa laba", "rival")]);
  expect(conversation.unsent.value).toMatchObject([{ words: { text: "waa laba" } }]);
  expect(states()).toEqual(["failed"]);

  conversation.retry(link.sent[1].ref);
  conversation.retry(link.sent[1].ref);
  expect(link.sent).toHaveLength(3);
});

test("a line heard twice is shown once, and vouches for only one of two that are alike", () => {
  const { conversation, states } = chat();
  conversation.say({ text: "haa" });
  conversation.say({ text: "haa" });
  conversation.hear([line("1", "haa")]);
  conversation.hear([line("1", "haa")]);
  expect(conversation.lines.value).toHaveLength(1);
  expect(states()).toEqual(["sending"]);
});

test("a refused line is kept, and no more than ten are", () => {
  const { link, conversation, states } = chat();
  const taken = Array.from({ length: 11 }, () => conversation.say({ text: "haa" }));
  expect(taken.indexOf(false)).toBe(10);
  expect(conversation.refused("move3:g")).toBe(false);
  expect(conversation.refused(link.sent[0].ref)).toBe(true);
  expect(states().slice(0, 2)).toEqual(["failed", "sending"]);
});
