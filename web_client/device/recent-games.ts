// The player's latest finished games, kept so that their replays open with no connection.
// Like everything stored with `remember`, they are cleared on signing out.
import type { Replay, Snapshot } from "../net/protocol.gen";
import { recall, remember } from "./storage";

const KEY = "recentGames";
const VERSION = 1;
const MOST_GAMES = 20;
const MOST_MOVES = 500;

/** A game that was kept as it ended has no `plies`, since the rules can work those out. */
export type RecentGame = Pick<Replay, "game"> & Partial<Replay>;

function stored(): { version: number; games: RecentGame[] } {
  return { version: VERSION, games: [], ...(recall(KEY) as object | null) };
}

/** Newest first. What a later release wrote is left alone. */
export function recentGames(): RecentGame[] {
  const { version, games } = stored();
  return version === VERSION ? games : [];
}

export function keepRecent(recent: RecentGame): void {
  const { id, status, moves }: Snapshot = recent.game;
  const { version, games } = stored();
  if (version !== VERSION || status !== "ended") return;
  if (!moves.length || moves.length > MOST_MOVES) return;
  const known = games.find(({ game }) => game.id === id);
  const kept = [{ ...known, ...recent }, ...games.filter((other) => other !== known)]
    .sort((a, b) => b.game.created_at.localeCompare(a.game.created_at))
    .slice(0, MOST_GAMES);
  remember(KEY, { version, games: kept });
}
