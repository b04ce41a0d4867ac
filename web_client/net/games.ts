import { navigate } from "../shell/router";
import { api, url } from "./http";
import { ifReachable, offlinePlay } from "./offline";
import type { GuestGame, NewGame, Snapshot } from "./protocol.gen";
import { ensurePlayer } from "./session";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
/** On offer only where the server has the full tables: see `usePerfect`. */
export const PERFECT = 9;

let fresh: Snapshot | null = null;

/** Goes to a game's page, which shows this snapshot without asking for it again. */
export function openGame(snapshot: Snapshot): void {
  fresh = snapshot;
  navigate(url`/game/${snapshot.id}`);
}

export function takeFresh(id: string): Snapshot | null {
  const snapshot = fresh?.id === id ? fresh : null;
  fresh = null;
  return snapshot;
}

/** A visitor's guest and game come in one request, which saves a round trip. */
async function createGame(game: NewGame): Promise<Snapshot> {
  let first: GuestGame | undefined;
  await ensurePlayer(async () => {
    first = await api.post<GuestGame>("/api/guests/games", game);
    return first;
  });
  return first?.game ?? api.post<Snapshot>("/api/games", game);
}

/** Creates a game, as a new guest if need be, and goes to it. With no link, it is played here. */
export async function startGame(game: NewGame): Promise<void> {
  const create = () => createGame(game);
  const created = await (game.opponent === "friend" ? create() : ifReachable(create));
  if (created) openGame(created);
  else await (await offlinePlay()).startHere(game);
}
