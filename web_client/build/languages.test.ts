import { expect, test } from "vitest";
// @ts-expect-error: the build's scripts have no types.
import { splitterFor } from "./languages.mjs";

test("a language's first file has the messages that the code names, in whole or in part", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is code, as text.
  const split = splitterFor('t("rules.title"); t(`errors.${code}`); t(`game.sent.${kind}`)');
  const first = { rules: { title: "a" }, errors: { x: "b" }, game: { sent: { draw: "c" } } };
  const whole = { ...first, rules: { title: "a", titles: "d" }, lesson: { next: "e" } };
  expect(split(whole)).toEqual([first, { rules: { titles: "d" }, lesson: { next: "e" } }]);
});
