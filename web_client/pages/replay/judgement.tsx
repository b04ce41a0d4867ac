import { millWord, opponent } from "../../board";
import { t, translate } from "../../i18n";
import { sideName } from "../../i18n/format";
import type { Judgement, ReviewReport, VariantId } from "../../net/protocol.gen";

export const SIGNS: Record<Judgement, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The sign says it without the colour, and the word says it to a screen reader. */
export function Sign({ judgement }: { judgement: Judgement }) {
  const label = t(`review.judgements.${judgement}`);
  return (
    <span class={`review-sign ${judgement}`} role="img" aria-label={label} title={label}>
      {SIGNS[judgement]}
    </span>
  );
}

/** The moves that would have kept the result, if the move with this number is where it changed. */
export function keptBy(report: ReviewReport | null, at: number): string[] {
  const turning = report?.turning_point;
  return (turning?.exact && turning.move === at && report?.moves[at - 1]?.exact?.kept_by) || [];
}

/** "d6, a1 would have kept the win.", with at most `most` of the moves. Empty if there are none. */
export function keptText(report: ReviewReport | null, at: number, most = Infinity): string {
  const moves = keptBy(report, at);
  const listed = moves.slice(0, most).join(", ") + (moves.length > most ? "…" : "");
  const result = report?.moves[at - 1]?.exact?.before === "win" ? "win" : "draw";
  return moves.length ? t(`review.kept.${result}`, { moves: listed }) : "";
}

/** "White's d6-d5 allows a mill at d6." */
export function turningText(variant: VariantId, report: ReviewReport): string {
  const turning = report.turning_point;
  const played = turning && report.moves[turning.move - 1];
  if (!turning || !played) return t("review.steady");
  const values = {
    side: sideName(played.side),
    rival: sideName(opponent(played.side)),
    move: played.move,
    mill: millWord(variant),
    point: turning.point ?? "",
  };
  const { before, after } = (turning.exact && played.exact) || {};
  const change = before && translate(`review.changes.${before}_${after}`, values);
  return change ?? translate(`review.causes.${turning.cause}`, values) ?? turning.text;
}
