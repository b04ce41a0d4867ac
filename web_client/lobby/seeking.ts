// The player's seek. It outlives the start screen, so that they can play or read while they wait.
import { signal } from "@preact/signals";
import { api } from "../net/http";
import type { ClientMessage, GamePage } from "../net/protocol.gen";
import { ensurePlayer } from "../net/session";
import { socket } from "../net/socket";

export type SeekTerms = Omit<Extract<ClientMessage, { type: "seek" }>, "type" | "ref">;

const REF = "seek";
const RETRY_MS = 2000;

/** `posted` is false until the server has confirmed this very seek. */
export const seeking = signal<{ terms: SeekTerms; since_ms: number; posted: boolean } | null>(null);
/** Why the last seek, or the last try at accepting one, was refused. */
export const seekRefusal = signal<unknown>(null);

let accepting = false;

function post(): void {
  const seek = seeking.peek();
  if (seek) socket.send({ type: "seek", ref: REF, ...seek.terms });
}

export async function startSeeking(terms: SeekTerms): Promise<void> {
  await ensurePlayer();
  seekRefusal.value = null;
  seeking.value = { terms, since_ms: Date.now(), posted: false };
  post();
}

export function stopSeeking(): void {
  if (seeking.peek()) socket.send({ type: "cancel_seek" });
  seeking.value = null;
}

export async function acceptSeek(seek: string, variant?: SeekTerms["variants"][0]): Promise<void> {
  await ensurePlayer();
  seekRefusal.value = null;
  accepting = true;
  await socket.submit({ type: "accept_seek", ref: "accept", seek, variant }).catch((error) => {
    accepting = false;
    throw error;
  });
}

/** A seek dies with its socket, and may have become a game just before. */
async function missedGame(): Promise<string | undefined> {
  const { games } = await api.get<GamePage>("/api/me/games", { status: "open" });
  return games.find((game) => game.source === "seek" && game.move_count < 2)?.id;
}

/** `onGame` hears of each game that begins, and whether this tab was looking for one. */
export function followSeeking(onGame: (game: string, sought: boolean) => void): void {
  function found(game: string): void {
    const sought = accepting || seeking.peek() !== null;
    accepting = false;
    stopSeeking();
    onGame(game, sought);
  }
  socket.on("paired", ({ game }) => found(game));
  socket.on("seeking", ({ seek }) => {
    const own = seeking.peek();
    if (own && seek) seeking.value = { ...own, posted: true };
    else if (own?.posted) seeking.value = null;
  });
  socket.on("error", (error) => {
    if (error.ref === REF && error.code === "unavailable") return void setTimeout(post, RETRY_MS);
    if (error.ref === REF) stopSeeking();
    else if (error.ref === "accept") accepting = false;
    else return;
    seekRefusal.value = error;
  });
  socket.whenOpen(async () => {
    const game = seeking.peek()?.posted && (await missedGame().catch(() => undefined));
    if (game) found(game);
    else post();
  });
}
