// Keeps the site's files for use offline, and opens every page from them at once. The browser
// looks for a new worker at each visit, which is how a new release arrives. The API is left alone.
import { CACHE, MANIFEST } from "./push";

declare const self: ServiceWorkerGlobalScope;
declare const ASSETS: string[];
/** Stored only once a page has asked for them. */
declare const NETWORKS: string[];
/** The script that this release's page names. */
declare const MAIN: string;

/** Open tabs may still need the files of this many earlier releases. */
const EARLIER_KEPT = 2;
/** In the cache while the server is known to have another release. */
const OUTDATED = "/outdated";
/** How long the server's page may take before the stored one is shown instead. */
const PATIENCE_MS = 4000;
const SERVER_PATHS = /^\/(api|docs|healthz|readyz|metrics|openapi)\b|\.\w+$/;
const FILES = [...ASSETS, "/icon.svg", "/icon-192.png", MANIFEST];

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  const home = await fetch("/", { cache: "no-store" });
  if (!(await home.clone().text()).includes(MAIN)) throw new Error("The release has changed.");
  await cache.put("/", home);
  await cache.delete(OUTDATED);
  // One at a time, which leaves room on a thin link for the moves of a game.
  for (const url of FILES) {
    const kept = ASSETS.includes(url) && (await caches.match(url, { ignoreVary: true }));
    await (kept ? cache.put(url, kept) : cache.add(url));
  }
  for (const url of NETWORKS) {
    const kept = await caches.match(url, { ignoreVary: true });
    if (kept) await cache.put(url, kept);
  }
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  for (const name of others.slice(0, -EARLIER_KEPT)) await caches.delete(name);
  await self.clients.claim();
}

/** A later cache is left alone: it belongs to a worker that is being installed. */
async function dropEarlierReleases(): Promise<void> {
  const names = await caches.keys();
  const earlier = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  if (!earlier.length) return;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.length <= 1) for (const name of earlier) await caches.delete(name);
}

function own(url: string | Request): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/** Fetches the page, which carries the club's settings. Stores it, unless its release is another. */
async function refreshPage(): Promise<Response> {
  const response = await fetch("/", { cache: "no-store" });
  const text = await response.clone().text();
  if (response.ok && text.includes("/assets/main-") && (await caches.has(CACHE))) {
    const cache = await caches.open(CACHE);
    // Not every browser asks for the manifest, from which notifications take the club's name.
    if (text !== (await (await own("/"))?.text())) await keptUpToDate(new Request(MANIFEST));
    const changes = text.includes(MAIN)
      ? [cache.put("/", response.clone()), cache.delete(OUTDATED)]
      : [cache.put(OUTDATED, new Response())];
    await Promise.allSettled(changes);
  }
  return response;
}

/** The stored page, unless the visitor reloads or a new release is known to be out. */
async function page(request: Request): Promise<Response> {
  const [stored, outdated] = await Promise.all([own("/"), own(OUTDATED)]);
  const reloading = ["no-cache", "reload"].includes(request.cache);
  if (stored && !outdated && !reloading) return stored;
  const fresh = fetch(request);
  if (!stored) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : stored)).catch(() => stored),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
  ]);
}

async function file(request: Request): Promise<Response> {
  const kept = (await own(request)) ?? (await caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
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
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname === MANIFEST) event.respondWith(keptUpToDate(request));
  else if (NETWORKS.includes(pathname)) event.respondWith(keptOnceFetched(request));
  else if (FILES.includes(pathname) || pathname.startsWith("/assets/"))
    event.respondWith(file(request));
  else if (request.mode === "navigate" && !SERVER_PATHS.test(pathname)) {
    event.respondWith(page(request));
    event.waitUntil(Promise.allSettled([dropEarlierReleases(), refreshPage()]));
  } else if (pathname === "/") event.respondWith(refreshPage());
});
