// Moves in slow games, kept on the device until the server has answered. A player confirms one
// and puts the phone away, so it must outlast the page.
import { signal } from "@preact/signals";
import { clearOnSignOut } from "../device/personal";
import { recall, remember } from "../device/storage";
import { ApiError, api, url } from "./http";
import { socket } from "./socket";

/** `position` is the one that the move answers. */
export interface UnsentMove {
  move: string;
  seq: number;
  position: string;
}

const KEY = "unsentMoves";
/** Failures after which the same move may still be taken. */
const PASSING = ["network", "unavailable", "rate_limited", "internal"];

const stored = () => (recall(KEY) ?? {}) as Record<string, UnsentMove>;

/** By the id of the game. */
export const unsentMoves = signal(stored());

function store(moves: Record<string, UnsentMove>): void {
  unsentMoves.value = moves;
  remember(KEY, moves);
}

export function keepMove(game: string, unsent: UnsentMove): void {
  store({ ...unsentMoves.peek(), [game]: unsent });
}

/** False if that move was no longer kept. */
export function dropMove(game: string, seq: number): boolean {
  const { [game]: kept, ...rest } = unsentMoves.peek();
  if (kept?.seq !== seq) return false;
  store(rest);
  return true;
}

/** Sends them from any page, whenever the server is in reach. A repeated move is played once. */
export function sendUnsentMoves(onRefusal: (move: string, error: unknown) => void): void {
  let sending = false;
  async function send(): Promise<void> {
    if (sending) return;
    sending = true;
    for (const [game, { move, seq }] of Object.entries(unsentMoves.peek())) {
      try {
        await api.post(url`/api/games/${game}/moves`, { move, seq });
        dropMove(game, seq);
      } catch (error) {
        if (error instanceof ApiError && PASSING.includes(error.code)) break;
        if (dropMove(game, seq)) onRefusal(move, error);
      }
    }
    sending = false;
  }
  socket.whenOpen(send);
  socket.on("pong", send);
  clearOnSignOut(() => (unsentMoves.value = {}));
  addEventListener("storage", ({ key }) => {
    if (key === `jare.${KEY}`) unsentMoves.value = stored();
  });
}
