import { afterEach, expect, test, vi } from "vitest";
import { localDays } from "./days";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Africa/Mogadishu", "2026-12-03", "2026-12-02T21", "2026-12-03T21"],
  ["America/Chicago", "2026-12-03", "2026-12-03T06", "2026-12-04T06"],
  ["America/Chicago", "2026-11-01", "2026-11-01T05", "2026-11-02T06"],
])("in %s, %s runs from one local midnight to the next", (zone, day, start, end) => {
  vi.stubEnv("TZ", zone);
  expect(localDays(day, day)).toEqual({
    since_time: `${start}:00:00.000Z`,
    before_time: `${end}:00:00.000Z`,
  });
});

test("From after To gives the days between them", () => {
  expect(localDays("2026-12-09", "2026-12-03")).toEqual(localDays("2026-12-03", "2026-12-09"));
});
