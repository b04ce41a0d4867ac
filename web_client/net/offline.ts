// The way from the first screen to games on this device, whose code loads only when it is needed.
import { clearOnSignOut } from "../device/personal";
import { recall } from "../device/storage";
import { ApiError, noAnswer } from "./http";
import type { VariantId } from "./protocol.gen";
import { socket } from "./socket";

const PATIENCE_MS = 1500;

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
    load();
  });
}

/** Stores a variant's computer once the link has shown it is free. Gives the way to call that off. */
export function keepComputerSoon(variant: VariantId): () => void {
  const stop = socket.on("pong", () => {
    stop();
    offlinePlay()
      .then(({ keepNetworks }) => keepNetworks(variant))
      .catch(() => undefined);
  });
  return stop;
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
      if (status === "lost") timer = setTimeout(resolve, PATIENCE_MS, null);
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
