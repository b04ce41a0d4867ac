// A premove is chosen before the player's turn, and played as soon as that comes.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ignoreSecondTap } from "../../device/double-tap";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import { announce, Button, toast } from "../../ui";
import type { GameProps } from "./seat";

/** Null until its code has come. The game can be played without it. */
const rules = signal<typeof import("./looking-ahead") | null>(null);

export interface Premove {
  move: string | null;
  /** What may be chosen now. */
  options: string[];
  choose: (move: string) => void;
  cancel: () => void;
}

/** The position after a move that the server has not yet answered, if the rules are at hand. */
export function useEarlyPosition({ game, seat }: GameProps, early: string | null) {
  useEffect(() => {
    if (!seat.playing) return;
    import("./looking-ahead").then(
      (loaded) => {
        rules.value = loaded;
      },
      () => undefined,
    );
  }, [seat.playing]);
  return early && rules.value?.positionAfter(game.variant, game.position, early);
}

/** `position` is the one on show, after `count` moves, an unanswered one included. */
export function usePremove(props: GameProps, position: string, count: number): Premove {
  const { live, game, seat } = props;
  const [chosen, setChosen] = useState<{ move: string; count: number } | null>(null);
  const cancel = () => setChosen(null);
  const underWay = seat.playing && game.status === "playing" && !game.days_per_move;
  const waiting = !seat.toMove || live.pending.value !== null;
  // A typed move that is not legal is on its way only to be refused.
  const foreseen = !seat.toMove || count > game.moves.length;
  const ahead = underWay && foreseen && rules.value;
  const ownTurn = !seat.side || position.split(" ")[1] === seat.side[0];
  const allowed = ownTurn || settings.value.premoves;
  const options = useMemo(
    () => (ahead && allowed ? ahead.movesAhead(game.variant, position, seat.side) : []),
    [ahead, allowed, position],
  );

  useLayoutEffect(() => {
    if (!chosen) return;
    const { move } = chosen;
    // After a takeback or a refusal, the position that it was meant for is gone.
    const stands = underWay && count >= chosen.count;
    if (stands && waiting) return;
    cancel();
    if (!stands) return;
    if (game.legal.includes(move)) return live.play(move);
    const captures = game.legal.some((legal) => legal.startsWith(`${move}x`));
    toast(t(captures ? "game.premove.needsCapture" : "game.premove.dropped", { move }));
  }, [chosen, count, waiting, underWay]);

  return {
    move: chosen?.move ?? null,
    options: chosen || !waiting ? [] : options,
    choose: (move) => setChosen({ move, count }),
    cancel,
  };
}

export function PremovePrompt({ move, cancel }: Premove) {
  const text = t("game.premove.set", { move: move ?? "" });
  useEffect(() => announce(text), [text]);
  return (
    <div class="prompt confirm-move premove" onClickCapture={ignoreSecondTap}>
      <p>{text}</p>
      <Button onClick={cancel}>{t("common.cancel")}</Button>
    </div>
  );
}
