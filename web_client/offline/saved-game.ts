// A game on this device, as it is stored, and what moves and requests do to it. Pure.
import { opponent, type Side } from "../board/notation";
import type { Continued, DeviceComputer, OfflineGame, Problem } from "../net/protocol.gen";
import { outcome, type Position, play, read, write } from "../rules";
import { inMills } from "../rules/tables";

export const VERSION = 1;

export interface SavedMove {
  move: string;
  side: Side;
  /** The time left to its maker afterwards, if that is known. */
  left_ms: number | null;
}

/** This is a stored format, which later releases must read: add, but never rename or remove. */
export interface SavedGame extends Pick<OfflineGame, "key" | "variant" | "started_at"> {
  version: number;
  /** Grows with each change, so that the later of two tabs' copies is known. */
  seq: number;
  computer: DeviceComputer | null;
  time_control: { initial: number; increment?: number } | null;
  start: string;
  moves: SavedMove[];
  position: string;
  /** Both sides' time, as of the last change. */
  clock: Record<Side, number> | null;
  ending: Pick<OfflineGame, "winner" | "reason"> | null;
  continues?: Continued;
  /** The account that alone is shown it. A visitor's game has none until someone signs in. */
  owner?: string;
  /** The game's id on the server, or why the server would not have it. */
  uploaded?: string;
  refusal?: Problem;
}

const LAST_SECOND_MS = 1000;

export const positionOf = (game: SavedGame) => read(game.variant, game.position);

/** Clocks run once each side has moved. */
export function runningClock(game: SavedGame): Side | null {
  const begun = game.moves.some(({ side }) => side !== game.moves[0]?.side);
  return game.clock && begun && !game.ending ? positionOf(game).turn : null;
}

/** The game after time has passed. The computer never loses on time. */
export function afterTime(game: SavedGame, spent_ms: number): SavedGame {
  const side = runningClock(game);
  if (!side || !game.clock) return game;
  const least_ms = side === game.computer?.side ? 1 : 0;
  const left_ms = Math.max(least_ms, Math.round(game.clock[side] - spent_ms));
  const ending = left_ms ? null : { winner: opponent(side), reason: "timeout" as const };
  return { ...game, clock: { ...game.clock, [side]: left_ms }, ending };
}

const incrementMs = (game: SavedGame) => 1000 * (game.time_control?.increment ?? 0);

/** Throws `RuleBroken`. */
export function afterMove(game: SavedGame, move: string): SavedGame {
  const before = positionOf(game);
  const [side, after] = [before.turn, play(before, move)];
  const earned_ms = runningClock(game) ? incrementMs(game) : 0;
  const clock = game.clock && { ...game.clock, [side]: game.clock[side] + earned_ms };
  const moves = [...game.moves, { move, side, left_ms: clock?.[side] ?? null }];
  return { ...game, moves, position: write(after), clock, ending: outcome(after) };
}

/** Back to before the player's last move. As online, the time that was used stays used. */
export function afterTakeback(game: SavedGame): SavedGame {
  const kept = game.moves.map(({ side }) => side !== game.computer?.side).lastIndexOf(true);
  if (kept < 0) return game;
  const clock = game.clock && { ...game.clock };
  const begunAt = game.moves.findIndex(({ side }) => side !== game.moves[0]?.side);
  if (clock && begunAt > 0)
    for (const { side } of game.moves.slice(Math.max(kept, begunAt + 1)))
      clock[side] = Math.max(
        clock[side] - incrementMs(game),
        Math.min(clock[side], LAST_SECOND_MS),
      );
  const moves = game.moves.slice(0, kept);
  const position = moves.reduce((now, { move }) => play(now, move), read(game.variant, game.start));
  return { ...game, moves, position: write(position), clock };
}

/** A position names the first jare only while placing, so one made last shows only in `r1`. */
function jareIn({ rules, step, turn, own, firstJare }: Position): Side | null {
  return step === "r1" ? (inMills(rules, own) ? turn : null) : firstJare;
}

export function firstJare(game: SavedGame): Side | null {
  let position = read(game.variant, game.start);
  for (const { move } of game.moves) {
    if (jareIn(position) || !position.ownHand) break;
    position = play(position, move);
  }
  return jareIn(position);
}

/** Of two copies of one game, the one to keep. An ending and an upload are final. */
export function later(kept: SavedGame, offered: SavedGame): SavedGame {
  const stage = ({ ending, uploaded }: SavedGame) => (uploaded ? 2 : ending ? 1 : 0);
  return (stage(offered) - stage(kept) || offered.seq - kept.seq) > 0 ? offered : kept;
}
