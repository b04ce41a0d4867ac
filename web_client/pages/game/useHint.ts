import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Hint } from "../../net/protocol.gen";
import { toast, useAction } from "../../ui";
import type { GameProps } from "./seat";

export interface HintState {
  /** Null once the game has moved on. */
  move: string | null;
  busy: boolean;
  ask: () => void;
}

export function useHint({ live, game }: GameProps): HintState {
  const [hint, setHint] = useState<Hint | null>(null);
  const [run, busy] = useAction();

  async function fetchHint(): Promise<void> {
    const answer = await live.hint();
    setHint(answer);
    toast(t("game.hintIs", { move: answer.move }));
  }

  return { move: hint?.seq === game.seq ? hint.move : null, busy, ask: () => run(fetchHint) };
}
