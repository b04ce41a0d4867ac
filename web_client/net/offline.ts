// The way from the first screen to games on this device, whose code loads only when it is needed.
import { effect, signal } from "@preact/signals";
import { clearOnSignOut } from "../device/personal";
import { recall } from "../device/storage";
import { ApiError, noAnswer } from "./http";
import type { VariantId } from "./protocol.gen";
import { socket } from "./socket";

/** How long a new game waits for the server, by the state of the socket, before it starts here. */
const PATIENCE_MS = { lost: 1500, connecting: 4000 };
/** A variant that is only passed on the way to another is not worth its download. */
const CHOSEN_AFTER_MS = 1500;

/** The first pong has come, so the first screen is no longer using the link. */
const linkIsFree = signal(false);

/** Rejects as a request would, if the code is not on the device and cannot be fetched. */
export async function offlinePlay() {
  const module = await import("../offline").catch(() => Promise.reject(noAnswer()));
  await module.started();
  return module;
}

clearOnSignOut(
  () =>
    void offlinePlay().then(
      (games) => games.forgetUploaded(),
      () => undefined,
    ),
);

/** Loads the code at once if games are waiting here, or else once the link has shown it is free. */
export function prepareOfflinePlay(): void {
  const load = () => void offlinePlay().catch(() => undefined);
  if (recall("hasOfflineGames")) load();
  const stop = socket.on("pong", () => {
    stop();
    linkIsFree.value = true;
    load();
  });
}

/** Stores a variant's computer once the link has shown it is free. Gives the way to call that off. */
export function keepComputerSoon(variant: VariantId): () => void {
  const keep = () =>
    offlinePlay()
      .then(({ keepNetworks }) => keepNetworks(variant))
      .catch(() => undefined);
  return effect(() => {
    if (!linkIsFree.value || socket.status.value !== "open") return undefined;
    const timer = setTimeout(keep, CHOSEN_AFTER_MS);
    return () => clearTimeout(timer);
  });
}

/** The server's answer, or null as soon as it is plain that the server is out of reach. */
export async function ifReachable<Answer>(ask: () => Promise<Answer>): Promise<Answer | null> {
  if (socket.status.peek() === "lost" && !navigator.onLine) return null;
  let stop = () => {};
  // With the socket down too, a request that hangs is not worth waiting for.
  const givenUp = new Promise<null>((resolve) => {
    let timer: number | undefined;
    const unsubscribe = socket.status.subscribe((status) => {
      clearTimeout(timer);
      // Until the site is stored, a game here would need the link too.
      if (status === "lost" || (status === "connecting" && navigator.serviceWorker?.controller))
        timer = setTimeout(resolve, PATIENCE_MS[status], null);
    });
    stop = () => {
      unsubscribe();
      clearTimeout(timer);
    };
  });
  try {
    return await Promise.race([ask(), givenUp]);
  } catch (error) {
    const { code, cause } = error instanceof ApiError ? error.problem : { code: "", cause: null };
    if (code === "network" || (code === "unavailable" && !cause)) return null;
    throw error;
  } finally {
    stop();
  }
}
