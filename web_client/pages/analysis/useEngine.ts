import { useMemo, useState } from "preact/hooks";
import { parsePosition } from "../../board";
import { ApiError, api, outOfReach } from "../../net/http";
import type { Analysis, EngineLine, Exact } from "../../net/protocol.gen";
import { ensurePlayer } from "../../net/session";
import type { Study } from "./address";
import { useSettled } from "./useSettled";

const CALM_MS = 300;

export interface Advice {
  lines?: EngineLine[];
  /** Null once it is known that the tables do not cover the position. */
  exact?: Exact | null;
  error?: unknown;
  /** The visitor has a game against a person in progress. Nothing is asked until `retry`. */
  refused: boolean;
  retry: () => void;
}

/** The engine's lines for a position, or nothing for null. Each is asked for once. */
export function useEngine(
  { variant, drawLimits }: Pick<Study, "variant" | "drawLimits">,
  position: string | null,
  lines = 3,
): Advice {
  const known = useMemo(() => new Map<string, Analysis>(), [variant]);
  const [refused, setRefused] = useState(false);
  const wanted =
    position === null || refused || known.has(position) || outOfReach.value ? null : position;
  const { error, retry } = useSettled(wanted, CALM_MS, async (asked) => {
    await ensurePlayer();
    try {
      const { hand, step } = parsePosition(variant, asked);
      // No limit is near while pieces are placed, so an imported game has exact results there too.
      const opening = hand.black > 0 || step.startsWith("r");
      const analysis = await api.post<Analysis>("/api/analysis", {
        variant,
        position: asked,
        draw_limits: drawLimits || opening,
        lines,
      });
      known.set(asked, analysis);
    } catch (failure) {
      const locked = failure instanceof ApiError && failure.code === "game_in_progress";
      // A slow game locks only its own positions, so the next one is still worth asking about.
      if (locked && failure.problem.cause !== "slow_game") setRefused(true);
      else throw failure;
    }
  });
  return {
    ...(position === null || refused ? undefined : known.get(position)),
    error,
    refused,
    retry() {
      setRefused(false);
      retry();
    },
  };
}
