// The player's unfinished games. Watching them would count as sitting at their boards, so they are
// asked for instead, less and less often while nothing happens in them.
import { computed, signal } from "@preact/signals";
import { api } from "../net/http";
import type { GamePage, GameSummary } from "../net/protocol.gen";
import { socket } from "../net/socket";

const SHOWN = 4;
const GAP_MS = { least: 4000, most: 60_000 };
const SLOWING = 1.5;

export const ownGames = signal<GamePage | null>(null);

const isAlone = (game: GameSummary) => game.source === "computer" || game.source === "self";

/** A timed game that the player has walked away from, and that their opponent could soon claim. */
export const unattended = computed(() =>
  ownGames.value?.games.find(
    (game) => game.status === "playing" && game.time_control && !isAlone(game),
  ),
);

/** Whether a game can move on, or end, without this player. */
function mayChange(game: GameSummary, player: string): boolean {
  if (game.status !== "playing") return false;
  return !isAlone(game) || !!game.time_control || game[game.turn]?.id !== player;
}

/** Keeps `ownGames` fresh while the page is on show, until the function returned is called. */
export function followOwnGames(player: string): () => void {
  let timer: number | undefined;
  let latest = 0;

  async function ask(gap_ms = GAP_MS.least): Promise<void> {
    clearTimeout(timer);
    if (document.hidden) return;
    const request = ++latest;
    const known = ownGames.peek();
    const query = { status: "open", limit: SHOWN };
    const page = await api.get<GamePage>("/api/me/games", query).catch(() => known);
    if (request !== latest) return;
    ownGames.value = page;
    if (page && !page.games.some((game) => mayChange(game, player))) return;
    const wait_ms = JSON.stringify(page) === JSON.stringify(known) ? gap_ms : GAP_MS.least;
    timer = setTimeout(() => ask(Math.min(wait_ms * SLOWING, GAP_MS.most)), wait_ms);
  }

  const refresh = () => void ask();
  const stops = [socket.on("paired", refresh), socket.whenMended(refresh)];
  document.addEventListener("visibilitychange", refresh);
  refresh();
  return () => {
    latest++;
    clearTimeout(timer);
    for (const stop of stops) stop();
    document.removeEventListener("visibilitychange", refresh);
    ownGames.value = null;
  };
}
