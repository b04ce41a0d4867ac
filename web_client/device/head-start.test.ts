import { beforeEach, expect, test, vi } from "vitest";
import { beginFetching, fetchWithHeadStart } from "./head-start";

const network = vi.fn<typeof fetch>();
const read = async (init?: RequestInit) => (await fetchWithHeadStart("/api/me", init)).text();

beforeEach(() => {
  vi.useFakeTimers();
  network.mockReset().mockImplementation(async () => new Response(`${network.mock.calls.length}`));
  vi.stubGlobal("fetch", network);
});

test("a download that has begun answers the first GET, and no other request", async () => {
  beginFetching(["/api/me"]);
  expect([await read({ method: "DELETE" }), await read(), await read()]).toEqual(["2", "1", "3"]);
});

test("a download that failed, or has lain unasked for, is made again", async () => {
  network.mockRejectedValueOnce(new TypeError("offline"));
  beginFetching(["/api/me"]);
  expect(await read()).toBe("2");
  beginFetching(["/api/me"]);
  vi.advanceTimersByTime(60_000);
  expect(await read()).toBe("4");
});

test("whoever takes a download over can call it off", () => {
  beginFetching(["/api/me"]);
  const abort = new AbortController();
  void read({ signal: abort.signal });
  abort.abort();
  expect(network.mock.calls[0]?.[1]?.signal?.aborted).toBe(true);
});
