import "./puzzles.css";
import { t } from "../../i18n";
import type { VariantId } from "../../net/protocol.gen";
import { Button } from "../../ui";
import { THEMES } from "./themes.gen";

/** For the start screen. A variant with no puzzles leads to those of its nearest relative. */
export function DailyPuzzleLink({ variant }: { variant: VariantId }) {
  const href = `/puzzles/daily/${variant in THEMES ? variant : "morris9"}`;
  return (
    <Button kind="quiet" icon="hint" class="puzzle-link" href={href}>
      {t("puzzles.daily")}
    </Button>
  );
}
