// Results wait on the device until the server has them. It counts only the first at each puzzle,
// so sending one twice does no harm.
import { signal } from "@preact/signals";
import { clearOnSignOut } from "../../device/personal";
import { api } from "../../net/http";
import type { PuzzleProgress, PuzzleResult } from "../../net/protocol.gen";
import { ensurePlayer, refreshMe } from "../../net/session";
import { socket } from "../../net/socket";
import { kept } from "./kept";

const MOST_AT_ONCE = 200;
const RETRY_MS = 15_000;

const unsent = kept<PuzzleResult[]>("unsent", []);
const lastProgress = kept<PuzzleProgress | null>("progress", null);

/** As the server last gave it. */
export const progress = signal(lastProgress.get());
export const unsentCount = signal(unsent.get().length);

clearOnSignOut(() => {
  progress.value = null;
  unsentCount.value = 0;
});

export const isUnsent = (id: string) => unsent.get().some((result) => result.id === id);

function setUnsent(results: PuzzleResult[]): void {
  unsent.set(results);
  unsentCount.value = results.length;
}

function setProgress(now: PuzzleProgress): void {
  lastProgress.set(now);
  progress.value = now;
}

export async function refreshProgress(): Promise<void> {
  const now = await api.get<PuzzleProgress>("/api/me/puzzles");
  // An upload's answer may have overtaken this one.
  if (now.tried >= (progress.peek()?.tried ?? 0)) setProgress(now);
}

export function addResult(result: PuzzleResult): void {
  if (!isUnsent(result.id)) setUnsent([...unsent.get(), result]);
  void upload();
}

async function sendAll(): Promise<void> {
  // Another tab may have made a guest, whose cookie a second one would take.
  await refreshMe();
  while (unsent.get().length) {
    await ensurePlayer();
    const results = unsent.get().slice(0, MOST_AT_ONCE);
    setProgress(await api.post<PuzzleProgress>("/api/me/puzzles", { results }));
    setUnsent(unsent.get().filter(({ id }) => !results.some((sent) => sent.id === id)));
  }
}

let sending = false;
let retry: number | undefined;

async function upload(): Promise<void> {
  unsentCount.value = unsent.get().length;
  if (sending || !unsent.get().length || socket.status.peek() === "lost") return;
  sending = true;
  clearTimeout(retry);
  try {
    // Tabs take turns, with offline games too. A site on plain HTTP has no locks.
    await (navigator.locks?.request("jare.uploads", sendAll) ?? sendAll());
    retry = setTimeout(upload);
  } catch {
    retry = setTimeout(upload, RETRY_MS);
  } finally {
    sending = false;
  }
}

socket.status.subscribe((status) => void (status === "open" && upload()));
