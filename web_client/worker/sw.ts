// Keeps the site's files for use offline. Pages come from the network whenever it answers,
// so a new release is never hidden behind an old copy. The API is left alone.
import { MANIFEST } from "./push";

declare const self: ServiceWorkerGlobalScope;
declare const ASSETS: string[];
/** Stored only once a page has asked for them. */
declare const NETWORKS: string[];
declare const RELEASE: string;

const CACHE = `jare-${RELEASE}`;
/** How long a page may take before the stored one is shown instead. */
const PATIENCE_MS = 4000;
const SERVER_PATHS = /^\/(api|docs|healthz|readyz|metrics|openapi)\b|\.\w+$/;
const FILES = [...ASSETS, "/icon.svg", "/icon-192.png", MANIFEST];

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.add(new Request("/", { cache: "no-store" }));
  // One at a time, which leaves room on a thin link for the moves of a game.
  for (const url of FILES) {
    const kept = ASSETS.includes(url) && (await caches.match(url));
    await (kept ? cache.put(url, kept) : cache.add(url));
  }
  for (const url of NETWORKS) {
    const kept = await caches.match(url, { ignoreVary: true });
    if (kept) await cache.put(url, kept);
  }
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const stored = await caches.match("/", { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : stored)).catch(() => stored),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
  ]);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function keptOnceFetched(request: Request): Promise<Response> {
  const response = await file(request);
  const cache = await caches.open(CACHE);
  // A full disk is no reason to withhold the file.
  if (response.ok) await cache.put(request, response.clone()).catch(() => undefined);
  return response;
}

/** The manifest has the club's name, which can change without a release. */
async function keptUpToDate(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => null);
  if (!response?.ok) return file(request);
  const cache = await caches.open(CACHE);
  await cache.put(request, response.clone()).catch(() => undefined);
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== "GET") return;
  if (pathname === MANIFEST) event.respondWith(keptUpToDate(event.request));
  else if (FILES.includes(pathname)) event.respondWith(file(event.request));
  else if (NETWORKS.includes(pathname)) event.respondWith(keptOnceFetched(event.request));
  else if (event.request.mode === "navigate" && !SERVER_PATHS.test(pathname))
    event.respondWith(page(event.request));
});
