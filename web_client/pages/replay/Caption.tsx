import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { duration, variantName } from "../../i18n/format";
import { url } from "../../net/http";
import type { ReviewedMove, ReviewReport, Snapshot } from "../../net/protocol.gen";
import { numberText } from "../../study/numbering";
import { moveSentence, Outcome } from "../../table";
import { announce, Button, Icon } from "../../ui";
import { keptText, Sign, turningText } from "./judgement";
import type { Moment } from "./moments";

/** A quicker move's time is not worth a remark. */
const LONG_THINK_MS = 5000;
/** The board and the review's panel show them all. */
const MOST_KEPT = 2;

interface Props {
  game: Snapshot;
  moments: readonly Moment[];
  at: number;
  report: ReviewReport | null;
}

function Verdict({ game, moments, at, report, judged }: Props & { judged: ReviewedMove }) {
  const { move, judgement, better } = judged;
  const ply = moments[at]?.ply;
  const turning = report?.turning_point?.move === at ? turningText(game.variant, report) : null;
  const name = judgement ? t(`review.judgements.${judgement}`) : "";
  const estimate = better ? t("review.better", { move: better }) : "";
  const advice = keptText(report, at, MOST_KEPT) || estimate;
  useEffect(() => announce(`${turning ?? `${name}.`} ${advice}`), [judged]);

  return (
    <div class="prompt replay-caption">
      {judgement && !turning && <Sign judgement={judgement} />}
      <p>
        {turning ? (
          <b>{turning}</b>
        ) : (
          <strong>{`${ply ? numberText(ply) : ""} ${move} · ${name}`}</strong>
        )}{" "}
        {advice}
      </p>
    </div>
  );
}

/** What is on the board, in a line or two: the move, the review's word on it, or the ending. */
export function Caption(props: Props) {
  const { game, moments, at, report } = props;
  const ply = moments[at]?.ply;
  const judged = report?.moves[at - 1];
  const atEnd = at === moments.length - 1;
  if (judged && (judged.judgement || report?.turning_point?.move === at))
    return <Verdict {...props} judged={judged} />;
  if (atEnd && game.status === "ended") return <Outcome {...game} />;
  if (atEnd)
    return (
      <div class="prompt replay-caption">
        <Icon name="eye" />
        <p>{t("replay.open")}</p>
        <Button kind="primary" href={url`/game/${game.id}`}>
          {t("replay.toGame")}
        </Button>
      </div>
    );
  if (!ply)
    return (
      <div class="prompt replay-caption">
        <Icon name="board" />
        <p>
          <strong>{t("replay.start")}</strong> {variantName(game.variant)}
        </p>
      </div>
    );
  const spent_ms = ply.elapsed_ms ?? 0;
  return (
    <div class="prompt replay-caption">
      <i class={`pebble ${ply.side}`} />
      <p>
        <strong>
          {numberText(ply)} {ply.move}
          {spent_ms >= LONG_THINK_MS && <small> · {duration(spent_ms)}</small>}
        </strong>{" "}
        {moveSentence(game.variant, ply.side, ply.move, ply.position)}
      </p>
    </div>
  );
}
