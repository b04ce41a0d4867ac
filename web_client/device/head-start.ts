// Downloads that the boot script begins, and the application takes over a round trip later.
// A preload link would be simpler, but WebKit does not give its answer to `fetch`, and asks again.

interface Begun {
  response: Promise<Response | null>;
  abort: AbortController;
}

declare global {
  /** The boot script and the application are separate bundles, which meet here. */
  var headStart: Map<string, Begun> | undefined;
}

/** An answer that nobody has asked for by then may no longer be true. */
const FRESH_MS = 20_000;

export function beginFetching(urls: string[]): void {
  function begin(url: string): [string, Begun] {
    const abort = new AbortController();
    return [url, { response: fetch(url, { signal: abort.signal }).catch(() => null), abort }];
  }
  globalThis.headStart = new Map(urls.map(begin));
  setTimeout(() => globalThis.headStart?.clear(), FRESH_MS);
}

/** Like `fetch`, but the first GET of an address takes over its download, if one has begun. */
export async function fetchWithHeadStart(url: string, init: RequestInit = {}): Promise<Response> {
  const begun = (init.method ?? "GET") === "GET" && globalThis.headStart?.get(url);
  if (!begun) return fetch(url, init);
  globalThis.headStart?.delete(url);
  init.signal?.addEventListener("abort", () => begun.abort.abort());
  return (await begun.response) ?? fetch(url, init);
}
