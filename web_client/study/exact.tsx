// Exact results, in words and signs.
import "./exact.css";
import { opponent, RESULTS, type Result, type Side } from "../board";
import { t } from "../i18n";
import { sideName } from "../i18n/format";

/** "With perfect play, White wins." The result is that of `side`. */
export function verdictText(side: Side, result: Result): string {
  if (result === "draw") return t("exact.drawn");
  return t("exact.wins", { side: sideName(result === "win" ? side : opponent(side)) });
}

export function ResultName({ result }: { result: Result }) {
  return (
    <span class="result-name">
      <i class={`result-sign ${result}`} /> {t(`exact.moves.${result}`)}
    </span>
  );
}

/** What the board's shapes mean. */
export function Legend() {
  return (
    <p class="result-legend">
      {RESULTS.map((result) => (
        <ResultName key={result} result={result} />
      ))}
    </p>
  );
}
