import { t } from "../../i18n";
import { sideName } from "../../i18n/format";
import type { Judgement, ReviewReport, Side, VariantId } from "../../net/protocol.gen";
import { verdictText } from "../../study/exact";
import { Button, Icon } from "../../ui";
import { keptText, SIGNS, Sign, turningText } from "./judgement";
import type { Reviewing } from "./useReview";

const JUDGEMENTS = Object.keys(SIGNS) as Judgement[];

/** Beside the slider: the button, and then how far the engine has got. */
export function ReviewStart({ review }: { review: Reviewing }) {
  if (!review.progress)
    return (
      <Button kind="primary" icon="chart" onClick={review.start}>
        {t("game.review")}
      </Button>
    );
  const { done, total } = review.progress;
  return (
    <label class="review-progress">
      <span>{t("review.running")}</span>
      <progress max={total || 1} value={done} />
    </label>
  );
}

interface Props {
  variant: VariantId;
  report: ReviewReport;
  at: number;
  onSelect: (at: number) => void;
}

function Tally({ report, at, onSelect, side, judgement }: Props & TallyOf) {
  const counts = report.moves.flatMap((move, index) =>
    move.side === side && move.judgement === judgement ? [index + 1] : [],
  );
  const next = counts.find((count) => count > at) ?? counts[0];
  if (next === undefined) return <span class="muted">0</span>;
  const label = t("review.nextOf", {
    judgement: t(`review.judgements.${judgement}`),
    side: sideName(side),
    count: counts.length,
  });
  return (
    <button type="button" aria-label={label} title={label} onClick={() => onSelect(next)}>
      <Sign judgement={judgement} />
      {counts.length}
    </button>
  );
}

interface TallyOf {
  side: Side;
  judgement: Judgement;
}

/** The exact result of the position on show, in a review that has any. */
function Verdict({ report, at }: Props) {
  if (!report.moves.some((move) => move.exact)) return null;
  const move = report.moves[Math.max(at - 1, 0)];
  const result = at ? move?.exact?.after : move?.exact?.before;
  return (
    <p class="review-turning review-verdict">
      <span>
        {move && result ? verdictText(move.side, result) : t("exact.unknown")}{" "}
        <small>{t("review.estimates")}</small>
      </span>
    </p>
  );
}

export function ReviewPanel(props: Props) {
  const { variant, report } = props;
  const turning = report.turning_point;

  /** On a phone the panel is below the fold, and the board has scrolled out of sight. */
  function onSelect(at: number): void {
    props.onSelect(at);
    scrollTo(0, 0);
  }

  function row(side: Side) {
    const accuracy = report[`${side}_accuracy`];
    return (
      <tr data-side={side}>
        <th scope="row">
          <i class={`pebble ${side}`} role="img" aria-label={sideName(side)} />
          <b class="review-accuracy">{accuracy === null ? "–" : `${Math.round(accuracy)}%`}</b>
        </th>
        {JUDGEMENTS.map((judgement) => (
          <td key={judgement}>
            <Tally {...props} onSelect={onSelect} side={side} judgement={judgement} />
          </td>
        ))}
      </tr>
    );
  }

  return (
    <section class="review-panel" aria-label={t("review.title")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("review.accuracy")}</th>
            {JUDGEMENTS.map((judgement) => (
              <th key={judgement} scope="col">
                {t(`review.judgements.${judgement}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("white")}
          {row("black")}
        </tbody>
      </table>
      {turning ? (
        <button type="button" class="review-turning" onClick={() => onSelect(turning.move)}>
          <span>
            <small>
              {t("review.turning")} · {t(turning.exact ? "exact.exact" : "exact.estimate")}
            </small>{" "}
            {turningText(variant, report)} {keptText(report, turning.move)}
          </span>
          <Icon name="next" />
        </button>
      ) : (
        <p class="review-turning">{turningText(variant, report)}</p>
      )}
      <Verdict {...props} />
    </section>
  );
}
