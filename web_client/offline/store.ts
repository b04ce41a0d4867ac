// The games on this device: in memory for the pages, and in IndexedDB for the next visit.
import { computed, signal } from "@preact/signals";
import { createStore, del, update, values } from "idb-keyval";
import { owner } from "../net/session";
import { later, type SavedGame, VERSION } from "./saved-game";

const store = createStore("jare", "offline-games");
const otherTabs = new BroadcastChannel("jare.offline-games");

/** By key, whoever they belong to. */
const allGames = signal<Record<string, SavedGame>>({});
/** By key, without those that wait for another account to sign in again. */
export const savedGames = computed(() =>
  Object.fromEntries(
    Object.entries(allGames.value).filter(([, game]) => !game.owner || game.owner === owner.value),
  ),
);
/** Why games cannot be kept. They are then played, and uploaded, from memory. */
export const storageTrouble = signal<"full" | "denied" | null>(null);

function hold(game: SavedGame): void {
  const held = allGames.peek()[game.key];
  // Between equals the newcomer stands, so that two tabs settle on the copy that is stored.
  const kept = held ? later(game, held) : game;
  if (JSON.stringify(kept) !== JSON.stringify(held))
    allGames.value = { ...allGames.peek(), [game.key]: kept };
}

function drop(key: string): void {
  const { [key]: _, ...rest } = allGames.peek();
  allGames.value = rest;
}

function noteTrouble(error: unknown): void {
  storageTrouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "denied";
}

/** Reads what is stored. What a later release wrote is left alone. */
export async function loadGames(): Promise<void> {
  try {
    for (const game of await values<SavedGame>(store)) if (game.version <= VERSION) hold(game);
  } catch (error) {
    noteTrouble(error);
  }
}

/** The change shows at once. If another tab has stored a later one, that takes its place. */
export async function saveGame(changed: SavedGame): Promise<void> {
  const account = allGames.peek()[changed.key]?.owner ?? changed.owner ?? owner.peek() ?? undefined;
  let game: SavedGame = { ...changed, seq: changed.seq + 1, owner: account };
  hold(game);
  const choose = (stored?: SavedGame) => {
    if (stored && stored.version > VERSION) return stored;
    game = stored ? later(stored, game) : game;
    return game;
  };
  try {
    await update(game.key, choose, store);
    storageTrouble.value = null;
    if (game.key in allGames.peek()) hold(game);
    otherTabs.postMessage(game);
  } catch (error) {
    noteTrouble(error);
  }
}

export async function forgetGame(key: string): Promise<void> {
  drop(key);
  otherTabs.postMessage(key);
  try {
    await del(key, store);
  } catch (error) {
    noteTrouble(error);
  }
}

/** Forgets the games of any owner that pass the test. */
export async function forgetGames(test: (game: SavedGame) => boolean): Promise<void> {
  const games = Object.values(allGames.peek()).filter(test);
  await Promise.all(games.map(({ key }) => forgetGame(key)));
}

otherTabs.onmessage = ({ data }: MessageEvent<SavedGame | string>) => {
  if (typeof data === "string") drop(data);
  else if (data.version <= VERSION) hold(data);
};
