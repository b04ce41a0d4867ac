// A game on this device, in the shapes that the pages know from the server.
import type { Side } from "../board/notation";
import { t } from "../i18n";
import type { GameView } from "../net/game-events";
import type { GameSummary, PlayerView } from "../net/protocol.gen";
import { legalMoves } from "../rules";
import { firstJare, positionOf, runningClock, type SavedGame } from "./saved-game";

/** Whoever holds the device. Offline, nobody can say which player that is. */
export const holder = (): PlayerView => ({ id: "device", name: t("offline.you"), kind: "guest" });

export function summaryOf(game: SavedGame): GameSummary {
  const { computer, ending } = game;
  const seat = (side: Side): PlayerView =>
    computer?.side === side
      ? { id: "computer", name: "Computer", kind: "computer", level: computer.level }
      : holder();
  return {
    id: game.key,
    variant: game.variant,
    status: ending ? "ended" : "playing",
    white: seat("white"),
    black: seat("black"),
    rated: false,
    source: computer ? "computer" : "self",
    created_at: game.started_at,
    time_control: game.time_control,
    position: game.position,
    turn: positionOf(game).turn,
    move_count: game.moves.length,
    winner: ending?.winner ?? null,
    reason: ending?.reason ?? null,
    offline: true,
  };
}

export function viewOf(game: SavedGame, clock_at_ms: number): GameView {
  const { clock } = game;
  return {
    ...summaryOf(game),
    seq: game.seq,
    start_position: game.start,
    moves: game.moves.map(({ move }) => move),
    legal: game.ending ? [] : legalMoves(positionOf(game)),
    clock: clock && { white_ms: clock.white, black_ms: clock.black, running: runningClock(game) },
    clock_at_ms,
    offers: [],
    first_jare: firstJare(game),
    abort_in_ms: null,
    abort_at_ms: null,
  };
}
