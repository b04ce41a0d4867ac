// A game as a list of the things to show: its start, and then each move.
import type { Ply, Replay, Side } from "../../net/protocol.gen";
import { type Numbered, numberAfter } from "../../study/numbering";

export interface Moment {
  position: string;
  /** The move that led here. */
  ply?: Ply & Numbered;
  clocks_ms: Record<Side, number | null>;
}

export function momentsOf({ game, plies }: Replay): Moment[] {
  const initial_ms = game.time_control && game.time_control.initial * 1000;
  let last: Moment = {
    position: game.start_position,
    clocks_ms: { white: initial_ms, black: initial_ms },
  };
  const moments = [last];
  for (const ply of plies) {
    last = {
      position: ply.position,
      ply: { ...ply, number: numberAfter(last.ply, ply.side) },
      clocks_ms: {
        white: ply.white_ms ?? last.clocks_ms.white,
        black: ply.black_ms ?? last.clocks_ms.black,
      },
    };
    moments.push(last);
  }
  // A clock runs on after the last move, until the flag falls or someone resigns.
  if (game.status === "ended" && game.clock)
    last.clocks_ms = { white: game.clock.white_ms, black: game.clock.black_ms };
  return moments;
}
