import { t } from "../../i18n";
import { sideName } from "../../i18n/format";
import { startGame } from "../../net/games";
import type { Snapshot } from "../../net/protocol.gen";
import { DEFAULT_LEVEL, freshStart } from "../../study/PlayFrom";
import { Button, useAction } from "../../ui";
import type { Moment } from "./moments";

interface Props {
  game: Snapshot;
  moments: readonly Moment[];
  at: number;
}

/**
 * Plays the computer from just before the move on show, or from the start. You take the side that
 * made that move, which may have been your opponent's, so the button names it.
 */
export function TryAgain({ game, moments, at }: Props) {
  const [run, busy] = useAction();
  const move = Math.max(at, 1);
  const side = moments[move]?.ply?.side ?? "white";
  const start = () =>
    startGame({
      variant: game.variant,
      opponent: "computer",
      side,
      level: game.white?.level ?? game.black?.level ?? DEFAULT_LEVEL,
      position: freshStart(game.variant, moments[move - 1]?.position ?? game.start_position),
    });
  return (
    <Button class="replay-retry" busy={busy} onClick={() => run(start)}>
      {t("review.retry", { side: sideName(side) })}
    </Button>
  );
}
