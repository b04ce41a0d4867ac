import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage";
import type { Ply } from "../../net/protocol.gen";
import { query } from "../../shell/router";
import type { Step } from "../../study/stepping";

export const PACES = ["slow", "normal", "fast", "real"] as const;
export type Pace = (typeof PACES)[number];

const PACE_MS = { slow: 2500, normal: 1200, fast: 450 };
/** A stone needs time to slide, and nobody waits out a move that took a day. */
const REAL_MS = { least: 250, most: 60_000 };

export interface Playhead {
  /** How many moves have been played in the position on show. */
  at: number;
  playing: boolean;
  pace: Pace;
  /** Whether the moves have their times, without which there is no "real" pace. */
  timed: boolean;
  goTo: (at: number) => void;
  step: (step: Step) => void;
  toggle: () => void;
  setPace: (pace: Pace) => void;
}

function linkedMove(): number | null {
  const text = query.peek().get("move") ?? "";
  return /^\d+$/.test(text) ? Number(text) : null;
}

function wait_ms(pace: Pace, next: Ply): number {
  if (pace !== "real") return PACE_MS[pace];
  return Math.min(Math.max(next.elapsed_ms ?? PACE_MS.normal, REAL_MS.least), REAL_MS.most);
}

export function usePlayhead(plies: readonly Ply[]): Playhead {
  const total = plies.length;
  // Null is the end, wherever that comes to be in a game that is still going on.
  const [chosen, setChosen] = useState(linkedMove);
  const [playing, setPlaying] = useState(false);
  const [liked, setLiked] = useState(() => PACES.find((pace) => pace === recall("pace")));
  const timed = plies.some((ply) => ply.elapsed_ms !== null);
  const pace = liked && (timed || liked !== "real") ? liked : "normal";
  const at = Math.min(chosen ?? total, total);
  const show = (count: number) => setChosen(count < total ? Math.max(count, 0) : null);

  useLayoutEffect(() => {
    const next = plies[at];
    if (!next) setPlaying(false);
    if (!next || !playing) return undefined;
    const timer = setTimeout(() => show(at + 1), wait_ms(pace, next));
    return () => clearTimeout(timer);
  }, [playing, at, pace]);

  function goTo(count: number): void {
    setPlaying(false);
    show(count);
  }

  return {
    at,
    playing,
    pace,
    timed,
    goTo,
    step: (step) => goTo({ first: 0, previous: at - 1, next: at + 1, last: total }[step]),
    toggle() {
      if (at === total) show(0);
      setPlaying(!playing && total > 0);
    },
    setPace(next) {
      remember("pace", next);
      setLiked(next);
    },
  };
}
