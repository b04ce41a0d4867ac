// A page may outlive the release that it came from. It never stays stuck on it.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { reloadOnce } from "../device/reload";
import { outOfReach } from "../net/http";
import { socket } from "../net/socket";

export const releaseIsStale = signal(false);

const GAME_PATHS = /^\/(game|offline)\//;
let holds = 0;

/** Until the function returned is called, only the visitor's own reload loads a new release. */
export function holdRelease(): () => void {
  holds++;
  return () => void holds--;
}

export function useHeldRelease(held: boolean): void {
  useLayoutEffect(() => (held ? holdRelease() : undefined), [held]);
}

/** Whether going to this page should load the new release. The way to a game never does. */
export function swapsRelease(pathname: string): boolean {
  return releaseIsStale.peek() && !holds && !outOfReach.peek() && !GAME_PATHS.test(pathname);
}

/** Asks whether the server's page still names the script that is running here. */
async function checkRelease(): Promise<boolean> {
  const running = document.querySelector('script[type="module"]')?.getAttribute("src");
  try {
    const response = await fetch("/", { cache: "no-store" });
    const page = await response.text();
    if (response.ok && running && page.includes("/assets/main-"))
      releaseIsStale.value = !page.includes(running);
  } catch {
    // Offline: the question is asked again when the connection returns.
  }
  return releaseIsStale.peek();
}

/** After a file failed to load: reloads if a new release has replaced it, and says if it did. */
export async function reloadIfStale(): Promise<boolean> {
  return (await checkRelease()) && !holds && reloadOnce();
}

/** A release restarts the server, and reaches a page from the offline copy as a new worker. */
export function watchForReleases(): void {
  socket.whenMended(checkRelease);
  if (navigator.serviceWorker?.controller)
    navigator.serviceWorker.addEventListener("controllerchange", checkRelease);
}

/** The worker downloads the whole site, so it waits until the link has shown that it is free. */
export function installForOffline(): void {
  const stop = socket.on("pong", () => {
    stop();
    navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
  });
}
