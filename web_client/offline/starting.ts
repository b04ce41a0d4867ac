// Starts a game on this device: a new one, a rematch, or one that goes on from an online game.
import { opponent, SIDES, type Side } from "../board/notation";
import { TOP_LEVEL } from "../computer/levels.gen";
import { loadNetworks } from "../computer/load-networks";
import { t } from "../i18n";
import type { GameView } from "../net/game-events";
import { noAnswer, url } from "../net/http";
import type { NewGame } from "../net/protocol.gen";
import { legalMoves, outcome, RuleBroken, read, start, write } from "../rules";
import { navigate } from "../shell/router";
import { afterMove, positionOf, type SavedGame, VERSION } from "./saved-game";
import { saveGame } from "./store";

const DEFAULT_LEVEL = 4;

type Terms = Pick<SavedGame, "variant" | "computer" | "time_control" | "start">;

function newGame({ variant, computer, time_control, start }: Terms): SavedGame {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const initial_ms = 1000 * (time_control?.initial ?? 0);
  return {
    ...{ version: VERSION, seq: 0, variant, computer, time_control, start },
    key: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    started_at: new Date().toISOString(),
    moves: [],
    position: start,
    clock: time_control && { white: initial_ms, black: initial_ms },
    ending: null,
  };
}

/** Rejects with a sentence if the computer could not play the game here. */
async function open(game: SavedGame): Promise<void> {
  if (game.computer)
    await loadNetworks(game.variant).catch(() => Promise.reject(t("offline.noComputer")));
  // Otherwise the browser may clear the site's storage when the disk runs low.
  void navigator.storage?.persist?.();
  await saveGame(game);
  navigate(url`/offline/${game.key}`, { replace: game.continues !== undefined });
}

function startOf({ variant, position }: NewGame): string {
  try {
    const first = position ? read(variant, position) : start(variant);
    if (!outcome(first)) return write(first);
  } catch (error) {
    if (!(error instanceof RuleBroken)) throw error;
  }
  throw noAnswer();
}

export async function startHere(wanted: NewGame): Promise<void> {
  const { variant, side, time_control = null } = wanted;
  const level = wanted.level ?? DEFAULT_LEVEL;
  if (wanted.opponent === "computer" && level > TOP_LEVEL)
    throw t("offline.topLevel", { level: TOP_LEVEL });
  const own = SIDES.find((each) => each === side) ?? (Math.random() < 0.5 ? "white" : "black");
  const computer = wanted.opponent === "computer" ? { side: opponent(own), level } : null;
  await open(newGame({ variant, computer, time_control, start: startOf(wanted) }));
}

export function startRematch(game: SavedGame): Promise<void> {
  const computer = game.computer && { ...game.computer, side: opponent(game.computer.side) };
  return open(newGame({ ...game, computer }));
}

/** With no jare made, the traditional rules give Black the first removal. */
export function startPlayingOn(game: SavedGame): Promise<void> {
  const start = `${game.position.split(" ")[0]} b 0 0 r1 - 0`;
  return open(newGame({ ...game, variant: "shax-traditional", start }));
}

/** `unsent` is a move that the player has made and the server has not answered. */
export function goOnHere(online: GameView, unsent?: string): Promise<void> {
  const { variant, time_control, clock } = online;
  const side = SIDES.find((each: Side) => online[each]?.kind === "computer");
  const level = Math.min((side && online[side]?.level) || DEFAULT_LEVEL, TOP_LEVEL);
  const computer = side ? { side, level } : null;
  // The clocks of the earlier moves are not known here.
  let game = newGame({ variant, computer, time_control: null, start: online.start_position });
  game = online.moves.reduce(afterMove, game);
  game = {
    ...game,
    time_control,
    clock: clock && { white: clock.white_ms, black: clock.black_ms },
    started_at: online.created_at,
    continues: { game: online.id, seq: online.seq },
  };
  if (unsent && legalMoves(positionOf(game)).includes(unsent)) game = afterMove(game, unsent);
  return open(game);
}
