import { expect, test } from "vitest";
import type { VariantId } from "../net/protocol.gen";
import { nearest } from "./nearest";

const live = (minutes: number, variant: VariantId = "shax") => ({
  variants: [variant],
  time_control: { initial: minutes * 60, increment: 0 },
});

test("a live game comes before a wanted variant, and that before a close clock", () => {
  const slow = { variants: ["shax" as const], days_per_move: 1 };
  const ranked = [live(8), live(3), live(60), live(5, "morris9"), slow];
  for (const [rank, best] of ranked.entries())
    expect(nearest(live(5), ranked.slice(rank).reverse())).toBe(best);
  expect(nearest(live(5), [])).toBeUndefined();
});
