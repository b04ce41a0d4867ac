// Sends finished games to the server whenever there is a link. The server stores each only once.
import { keepRecent } from "../device/recent-games";
import { ApiError, api } from "../net/http";
import type { OfflineGame, Problem, Uploaded } from "../net/protocol.gen";
import { ensurePlayer, refreshMe } from "../net/session";
import { socket } from "../net/socket";
import type { SavedGame } from "./saved-game";
import { forgetGame, savedGames, saveGame } from "./store";
import { viewOf } from "./views";

const RETRY_MS = { first: 2000, longest: 120_000 };
/** An uploaded game is kept for a while, so that its page still opens. */
const UPLOADED_KEPT = 20;
/** Refusals of the game itself. After any other failure it is sent again. */
const FINAL = ["bad_request", "bad_notation", "bad_record", "illegal_move", "too_large", "banned"];

let sending = false;
let failures = 0;
let retry: number | undefined;

const isWaiting = (game: SavedGame) =>
  game.ending && game.moves.length > 0 && !game.uploaded && !game.refusal;
const nextWaiting = () => Object.values(savedGames.peek()).find(isWaiting);

async function send(game: SavedGame): Promise<void> {
  const { key, variant, started_at, computer, time_control, continues, moves } = game;
  const upload = {
    ...{ key, variant, started_at, computer, time_control, continues },
    ...game.ending,
    position: game.start,
    moves: moves.map(({ move }) => move),
    clocks_ms: time_control ? moves.map(({ left_ms }) => left_ms) : [],
  } as OfflineGame;
  try {
    const { id } = await api.post<Uploaded>("/api/offline-games", upload);
    keepRecent({ game: { ...viewOf(game, 0), id } });
    await saveGame({ ...game, uploaded: id });
  } catch (error) {
    if (!(error instanceof ApiError && FINAL.includes(error.code))) throw error;
    await saveGame({ ...game, refusal: error.problem as Problem });
  }
}

async function sendAll(): Promise<void> {
  // Another tab may have made a guest. A second one would take the first's cookie, and its games.
  await refreshMe();
  if (!nextWaiting()) return;
  await ensurePlayer();
  for (let game = nextWaiting(); game; game = nextWaiting()) await send(game);
  const done = Object.values(savedGames.peek())
    .filter(({ uploaded, ending, moves }) => uploaded || (ending && !moves.length))
    .sort((a, b) => b.started_at.localeCompare(a.started_at));
  for (const { key } of done.slice(UPLOADED_KEPT)) await forgetGame(key);
}

async function upload(): Promise<void> {
  if (sending || socket.status.peek() !== "open" || !nextWaiting()) return;
  sending = true;
  clearTimeout(retry);
  try {
    // Tabs take turns. A site on plain HTTP has no locks.
    await (navigator.locks?.request("jare.uploads", sendAll) ?? sendAll());
    failures = 0;
    retry = setTimeout(upload);
  } catch {
    retry = setTimeout(upload, Math.min(RETRY_MS.first * 2 ** failures++, RETRY_MS.longest));
  } finally {
    sending = false;
  }
}

export function keepUploading(): void {
  socket.status.subscribe(() => void upload());
  // After a failure, the moves of another game are no reason to try sooner.
  savedGames.subscribe(() => void (failures || upload()));
}
