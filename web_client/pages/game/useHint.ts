import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { GameView } from "../../net/game-events";
import { api, url } from "../../net/http";
import type { Hint } from "../../net/protocol.gen";
import { toast, useAction } from "../../ui";

export interface HintState {
  /** Null once the game has moved on. */
  move: string | null;
  busy: boolean;
  ask: () => void;
}

export function useHint(game: GameView): HintState {
  const [hint, setHint] = useState<Hint | null>(null);
  const [run, busy] = useAction();

  async function fetchHint(): Promise<void> {
    const answer = await api.post<Hint>(url`/api/games/${game.id}/hint`);
    setHint(answer);
    toast(t("game.hintIs", { move: answer.move }));
  }

  return { move: hint?.seq === game.seq ? hint.move : null, busy, ask: () => run(fetchHint) };
}
