// In a slow game, a chosen move is shown on the board and sent only after a second tap.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ignoreSecondTap } from "../../device/double-tap";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import { announce, Button } from "../../ui";
import type { GameProps } from "./seat";

export interface Confirmation {
  /** The move that awaits the second tap. */
  move: string | null;
  /** Takes every move that the player chooses, and plays at once one that needs no second tap. */
  choose: (move: string) => void;
  confirm: () => void;
  cancel: () => void;
}

export function useConfirmation({ live, game }: GameProps): Confirmation {
  const [move, setMove] = useState<string | null>(null);
  const cancel = () => setMove(null);
  useLayoutEffect(cancel, [game.position, game.status]);
  return {
    move,
    choose(picked) {
      const asks = game.days_per_move && settings.peek().confirmMoves;
      if (asks && game.legal.includes(picked)) setMove(picked);
      else live.play(picked);
    },
    confirm() {
      if (move) live.play(move);
      cancel();
    },
    cancel,
  };
}

export function ConfirmMove({ move, confirm, cancel }: Confirmation) {
  const row = useRef<HTMLDivElement>(null);
  const text = t("game.slow.confirm", { move: move ?? "" });
  // The focus comes to the answer, and then goes back to the board or to the move field.
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    row.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    announce(text);
    return () => before?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={row} class="prompt active confirm-move" onClickCapture={ignoreSecondTap}>
      <p>{text}</p>
      <Button onClick={cancel}>{t("common.cancel")}</Button>
      <Button kind="primary" onClick={confirm}>
        {t("game.slow.send")}
      </Button>
    </div>
  );
}
