import { t } from "../../i18n";
import { timeControlName, variantName } from "../../i18n/format";
import type { TimeControl, VariantId } from "../../net/protocol.gen";

interface Terms {
  time_control?: TimeControl | null;
  rated?: boolean;
}

/** "Shax · 5+3 · Rated". */
export function termsText(variants: VariantId[], { time_control, rated }: Terms): string {
  const [first = "shax", ...others] = variants;
  const game = others.length
    ? t("lobby.orOthers", { variant: variantName(first), count: others.length })
    : variantName(first);
  const stakes = t(rated ? "common.rated" : "common.casual");
  return [game, timeControlName(time_control ?? null), stakes].join(" · ");
}
