import type { Result } from "../../board";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { sideName } from "../../i18n/format";
import { outOfReach } from "../../net/http";
import type { EngineLine, Evaluation } from "../../net/protocol.gen";
import { ResultName } from "../../study/exact";
import { Icon, IconButton, Spinner } from "../../ui";
import type { Advice } from "./useEngine";

/** "+0.4" in pieces, or "#5" for a proved win; from White's side. */
function scoreText({ score, win_in }: Evaluation): string {
  if (win_in !== null) return win_in < 0 ? `#−${-win_in}` : `#${win_in}`;
  const pieces = (Math.abs(score) / 100).toFixed(1);
  return pieces === "0.0" ? pieces : `${score < 0 ? "−" : "+"}${pieces}`;
}

function scoreWords({ score, win_in }: Evaluation): string {
  const side = sideName((win_in ?? score) < 0 ? "black" : "white");
  if (win_in !== null) return t("analysis.winsIn", { side, count: Math.abs(win_in) });
  const pieces = (Math.abs(score) / 100).toFixed(1);
  return pieces === "0.0" ? t("analysis.level") : t("analysis.ahead", { side, pieces });
}

interface LineProps {
  line: EngineLine;
  /** An exact result takes the place of the estimate. */
  result?: Result;
  onMove: (move: string) => void;
}

function Line({ line, result, onMove }: LineProps) {
  const { evaluation, moves } = line;
  const [move = "", ...after] = moves;
  const words = scoreWords(evaluation);
  const estimate = (
    <>
      <span class={evaluation.score < 0 ? "engine-score black" : "engine-score"} aria-hidden="true">
        {scoreText(evaluation)}
      </span>
      <span class="sr-only">{words}</span>
    </>
  );
  return (
    <button
      type="button"
      class="engine-line"
      title={result ? undefined : words}
      onClick={() => onMove(move)}
    >
      <b>{move}</b>
      {result ? <ResultName result={result} /> : estimate}
      <span class="engine-after">{after.join(" ")}</span>
    </button>
  );
}

interface Props {
  advice: Advice;
  on: boolean;
  /** Whether there is nothing to think about: the game is over, or the line impossible. */
  idle: boolean;
  onMove: (move: string) => void;
}

/** Why there is nothing to show: the engine is off, refused, failed, or is still thinking. */
export function EngineNote({ advice, on, idle }: Omit<Props, "onMove">) {
  const { refused, error, retry } = advice;
  if (!on) return <p class="engine-note">{t("analysis.off")}</p>;
  if (outOfReach.value && !idle) return <p class="engine-note">{t("offline.noEngine")}</p>;
  if (refused || error)
    return (
      <div class="engine-note refused" role="alert">
        <Icon name={refused ? "block" : "warning"} />
        <p>{refused ? t("analysis.refused") : errorText(error)}</p>
        <IconButton icon="again" label={t("common.retry")} onClick={retry} />
      </div>
    );
  return (
    <p class="engine-note">
      {!idle && <Spinner />}
      {t(idle ? "analysis.noMoves" : "analysis.thinking")}
    </p>
  );
}

/** The three best moves, each of which plays itself when tapped. */
export function EngineLines(props: Props) {
  const { lines, exact } = props.advice;
  return (
    <section class="engine-lines" aria-label={t("analysis.lines")}>
      {lines?.length ? (
        lines.map((line, rank) => (
          <Line
            key={rank}
            line={line}
            result={exact?.moves[line.moves[0] ?? ""]}
            onMove={props.onMove}
          />
        ))
      ) : (
        <EngineNote {...props} />
      )}
    </section>
  );
}
