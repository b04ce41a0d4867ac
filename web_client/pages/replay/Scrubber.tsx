import { t } from "../../i18n";
import type { ReviewReport } from "../../net/protocol.gen";

/** The graph keeps this many hundredths clear at top and bottom, so a won game still shows both. */
const MARGIN = 12;

function Graph({ report, at }: { report: ReviewReport; at: number }) {
  const chances = [report.start, ...report.moves.map((move) => move.evaluation)].map(
    (evaluation) => evaluation.chance,
  );
  const x = (count: number) => (100 * count) / report.moves.length;
  const y = (count: number) => MARGIN + (100 - 2 * MARGIN) * (1 - (chances[count] ?? 0.5));
  const curve = chances.map((_, count) => `${x(count).toFixed(2)} ${y(count).toFixed(1)}`);
  return (
    <div class="review-graph" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="review-graph-white" d={`M-9 100V${y(0)}L${curve.join("L")}H109V100z`} />
        <path class="review-graph-level" d="M-9 50H109" />
      </svg>
      {report.moves.map(({ judgement }, index) => {
        const spot = { left: `${x(index + 1)}%`, top: `${y(index + 1)}%` };
        return judgement && <i key={index} class={`review-dot ${judgement}`} style={spot} />;
      })}
      <i class="review-graph-cursor" style={{ left: `${x(at)}%` }} />
    </div>
  );
}

interface Props {
  at: number;
  total: number;
  report: ReviewReport | null;
  onSelect: (at: number) => void;
}

/** A slider, which a review turns into the graph of White's chances. */
export function Scrubber({ at, total, report, onSelect }: Props) {
  return (
    <div class={report ? "scrubber graphed" : "scrubber"}>
      <input
        type="range"
        min={0}
        max={total}
        value={at}
        disabled={total === 0}
        aria-label={t("replay.slider")}
        aria-valuetext={at ? t("replay.moveOf", { move: at, total }) : t("replay.start")}
        onInput={(event) => onSelect(event.currentTarget.valueAsNumber)}
      />
      {report && <Graph report={report} at={at} />}
    </div>
  );
}
