// The state of one puzzle on the page, and the moves that play by themselves.
import { useEffect, useState } from "preact/hooks";
import { playSound } from "../../device/sound";
import type { PuzzleView } from "../../net/protocol.gen";
import { legalMoves, type Position } from "../../rules";
import { type Miss, missOf, positionsOf } from "./attempt";
import { finish } from "./pack";

const REPLY_AFTER_MS = 600;

interface Attempt {
  /** The right moves so far, of both sides. */
  played: string[];
  miss?: Miss;
  /** Whether the reply to the miss is on the board yet. */
  answered?: boolean;
  /** Whether there has been a miss, or the solution was asked for. */
  failed?: boolean;
  revealed?: boolean;
  /** How many moves to show of a finished line, if not all. */
  looking?: number;
}

export function useAttempt(puzzle: PuzzleView) {
  const [attempt, setAttempt] = useState<Attempt>({ played: [] });
  const { played, miss, answered, failed, revealed, looking } = attempt;
  const change = (fields: Partial<Attempt>) => setAttempt((now) => ({ ...now, ...fields }));

  const wrong = miss ? [miss.move, ...(answered && miss.reply ? [miss.reply] : [])] : [];
  const line = [...played, ...wrong];
  const positions = positionsOf(puzzle, line);
  const shown = looking ?? line.length;
  const position = positions[shown] as Position;
  const done = played.length === puzzle.solution.length;
  const active = !done && !miss && !revealed && position.turn === positions[0]?.turn;

  useEffect(() => {
    if (done || active || answered) return undefined;
    const next = miss
      ? { answered: true }
      : { played: puzzle.solution.slice(0, played.length + 1) };
    const timer = setTimeout(change, REPLY_AFTER_MS, next);
    return () => clearTimeout(timer);
  }, [attempt]);

  function fail(fields: Partial<Attempt>): void {
    if (!failed) finish(puzzle, false);
    change({ ...fields, failed: true, answered: false });
  }

  function play(move: string): void {
    const missed = missOf(puzzle, played, move);
    if (missed) {
      fail({ miss: missed });
      return;
    }
    change({ played: [...played, move] });
    if (played.length + 1 < puzzle.solution.length) return;
    playSound("win");
    if (!failed) finish(puzzle, true);
  }

  return {
    ...{ played, miss, answered, failed, revealed, done, line, positions, shown, position, play },
    legal: active ? legalMoves(position) : [],
    retry: () => change({ miss: undefined, answered: false }),
    reveal: () => fail({ miss: undefined, revealed: true }),
    look: (moves: number) => change({ looking: moves }),
  };
}
