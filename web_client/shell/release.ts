// A page may outlive the release that it came from. It never stays stuck on it.
import { signal } from "@preact/signals";
import { recall, remember } from "../device/storage";

/** A second reload sooner than this would be a loop, not a cure. */
const RELOAD_GAP_MS = 15_000;

/** Once set, the next change of page loads the new release. */
export const releaseIsStale = signal(false);

/** Asks whether the server's page still names the script that is running here. */
export async function checkRelease(): Promise<boolean> {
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
  if (!(await checkRelease())) return false;
  if (Date.now() - Number(recall("reloaded")) < RELOAD_GAP_MS) return false;
  remember("reloaded", Date.now());
  location.reload();
  return true;
}

/** The worker downloads the whole site, so it waits until the first board has had the link. */
export function installForOffline(): void {
  const register = () => navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
  setTimeout(register, 4000);
}
