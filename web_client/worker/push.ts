// Shows pushes as the device's notifications, and opens the page that a tapped one is about.
import { get } from "idb-keyval";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;

export const CACHE = `jare-${RELEASE}`;
export const MANIFEST = "/manifest.webmanifest";

/** As the server's push/sender.py makes it. `waiting` counts the games that wait for a move. */
interface Push {
  text: string;
  path: string;
  tag: string;
  language?: string;
  waiting?: number;
}

/** A push has no body when the push service found it too large. */
async function read(data: PushMessageData | null): Promise<Push> {
  if (data?.text()) return data.json();
  const text = await get<string>("push-news").catch(() => undefined);
  return { text: text ?? "", path: "/inbox", tag: "news" };
}

/** From this release's cache, since an earlier one may have an earlier name. */
async function siteName(): Promise<string> {
  const manifest = await caches.match(MANIFEST, { cacheName: CACHE, ignoreVary: true });
  return (await manifest?.json())?.name ?? "Jare";
}

async function show({ text, path, tag, language, waiting }: Push): Promise<void> {
  // One with the same tag is replaced, and without `renotify` that would be silent.
  const options = { body: text, tag, renotify: true, lang: language, icon: "/icon-192.png" };
  await self.registration.showNotification(await siteName().catch(() => "Jare"), {
    ...options,
    data: { path },
  });
  if (waiting !== undefined) await self.navigator.setAppBadge?.(waiting).catch(() => undefined);
}

async function open(path: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter(({ url }) => !new URL(url).pathname.startsWith("/docs"));
  const page = pages.find(({ url }) => new URL(url).pathname === path) ?? pages[0];
  if (!page) return self.clients.openWindow(path);
  // The page changes its own address, which needs no reload.
  page.postMessage({ open: path });
  return page.focus();
}

self.addEventListener("push", (event) => event.waitUntil(read(event.data).then(show)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.path));
});
