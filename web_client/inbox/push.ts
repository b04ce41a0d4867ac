// This device's subscription to pushes: the browser holds it, and the server has a copy.
import { set } from "idb-keyval";
import { settings } from "../device/settings";
import { languageFor } from "../device/stored-settings";
import { t, translate } from "../i18n";
import { api } from "../net/http";
import type { PushKey } from "../net/protocol.gen";
import { ensurePlayer, me } from "../net/session";
import { choosePush, type PushChoice, pushChoice } from "./push-choice";

/** What keeps this browser from getting pushes, if anything does. */
export function obstacle(): "homeScreen" | "unsupported" | "blocked" | null {
  if (navigator.serviceWorker && "PushManager" in window && "Notification" in window)
    return Notification.permission === "denied" ? "blocked" : null;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const installed = matchMedia("(display-mode: standalone)").matches;
  return apple && !installed && isSecureContext ? "homeScreen" : "unsupported";
}

export async function siteKey(): Promise<string | null> {
  return (await api.get<PushKey>("/api/push/key")).key;
}

async function subscription(key: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const raw = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  const applicationServerKey = Uint8Array.from(raw, (letter) => letter.charCodeAt(0));
  const held = await pushManager.getSubscription();
  const heldKey = new Uint8Array(held?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (held && String(heldKey) === String(applicationServerKey)) return held;
  await held?.unsubscribe();
  return pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => Promise.reject(t("inbox.push.failed")));
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes reach the server in the order in which they were made. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => undefined);
  return done;
}

async function subscribe(key: string, muted: PushChoice["muted"]): Promise<void> {
  const language = languageFor(settings.peek());
  await api.put("/api/me/push", { ...(await subscription(key)).toJSON(), language, muted });
  choosePush({ on: true, muted });
  // For the service worker, which has no language file.
  await set("push-news", translate("inbox.says.something"));
}

async function unsubscribe(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Call it straight from a tap, as browsers ask for permission only then. */
export async function turnOn(key: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  await ensurePlayer();
  await inTurn(() => subscribe(key, pushChoice.peek()?.muted ?? []));
}

export function turnOff(): Promise<void> {
  return inTurn(async () => {
    await api.delete("/api/me/push");
    choosePush({ on: false, muted: pushChoice.peek()?.muted ?? [] });
    await unsubscribe();
  });
}

export function setMuted(key: string, kind: PushChoice["muted"][number], muted: boolean) {
  return inTurn(() => {
    const others = pushChoice.peek()?.muted.filter((other) => other !== kind) ?? [];
    return subscribe(key, muted ? [...others, kind] : others);
  });
}

/**
 * For each visit, and each change of player or language. A browser may replace its subscription,
 * and the server drops its copy with the session. After signing out, the next person starts afresh.
 */
export function renew(): Promise<void> {
  return inTurn(async () => {
    const choice = pushChoice.peek();
    if (!choice?.on) return;
    if (me.peek() && Notification.permission === "granted") {
      const key = await siteKey();
      if (key) await subscribe(key, choice.muted);
      return;
    }
    choosePush(null);
    await leave();
  });
}

/** Leaves nothing of the player's in the browser: no subscription, and no notification on show. */
export async function leave(): Promise<void> {
  await unsubscribe();
  await closeShown();
}

/** Takes the notifications that lead to a page off the device's screen, or else all of them. */
export async function closeShown(page?: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? [])
    if (!page || shown.data?.path === page) shown.close();
}
