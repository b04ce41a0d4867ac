import { beforeEach, expect, test, vi } from "vitest";
import { parametersOf, readStudy, type Study, studyAddress } from "./address";
import { keep, keptAddresses, MAX_KEPT, MAX_KEPT_CHARS } from "./kept";
import { nodesIn, written } from "./tree";

const address = (moves: string, at = 1) => `/analysis?variant=shax&moves=${moves}&at=${at}`;

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key),
    setItem: (key: string, value: string) => stored.set(key, value),
  });
});

test("an analysis is kept once, however it is changed, stepped through or opened again", () => {
  keep(address("d6"));
  keep(address("d6+a1"), address("d6"));
  keep(address("b4"));
  keep(address("d6+a1", 2));
  expect(keptAddresses()).toEqual([address("d6+a1", 2), address("b4")]);
});

test("an empty board is kept only while it is the last thing shown", () => {
  keep("/analysis?variant=morris9");
  expect(keptAddresses()).toEqual(["/analysis?variant=morris9"]);
  keep(address("d6"));
  expect(keptAddresses()).toEqual([address("d6")]);
});

test("the oldest analyses make way, by number and by size", () => {
  for (let count = 1; count <= MAX_KEPT + 1; count++) keep(address("d6+".repeat(count)));
  expect(keptAddresses()).toHaveLength(MAX_KEPT);
  expect(keptAddresses()).not.toContain(address("d6+"));
  const huge = address("d6+".repeat(MAX_KEPT_CHARS / 3));
  keep(huge);
  expect(keptAddresses()).toEqual([huge]);
});

test("a tree of any size is whole in an address whose part for the server is short", () => {
  const moves = "a1-a4 g1-g4 (g1-d1) a4-a1 g4-g1 ".repeat(1000);
  const study = readStudy(new URLSearchParams({ moves, at: "777" })) as Study;
  const long = studyAddress(study);
  expect(long.split("#")[0]).toBe("/analysis");
  const reread = readStudy(parametersOf(long)) as Study;
  const nodes = nodesIn(written(reread.root.children[0]));
  expect([nodes.length, nodes.indexOf(reread.current) + 1]).toEqual([5000, 777]);
});
