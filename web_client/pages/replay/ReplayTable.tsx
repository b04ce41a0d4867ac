import { useEffect, useMemo, useState } from "preact/hooks";
import { Board, type Mark, opponent, parseMove } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import { url, withQuery } from "../../net/http";
import type { Replay, ReviewedMove, Side } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { PlayFrom } from "../../study/PlayFrom";
import { StepButtons, Swipe, useStepKeys } from "../../study/stepping";
import { useAddress } from "../../study/useAddress";
import { MoveList, Table, useMoveFeedback } from "../../table";
import { announce, Button, IconButton, shareLink, toastError, versusText } from "../../ui";
import { gameAddress } from "../analysis/address";
import { Caption } from "./Caption";
import { Facts, Tags } from "./Facts";
import { keptBy, SIGNS, Sign } from "./judgement";
import { type Moment, momentsOf } from "./moments";
import { ReplayMenu } from "./ReplayMenu";
import { ReplayPlayer } from "./ReplayPlayer";
import { ReviewPanel, ReviewStart } from "./ReviewPanel";
import { Scrubber } from "./Scrubber";
import { TryAgain } from "./TryAgain";
import { usePlayhead } from "./usePlayhead";
import { useReview } from "./useReview";

function marksFor(judged: ReviewedMove | undefined): Mark[] {
  if (!judged?.judgement) return [];
  const { to, capture = "" } = parseMove(judged.move);
  const tone = judged.judgement === "inaccuracy" ? "gold" : "bad";
  return [{ point: to ?? capture, tone, label: SIGNS[judged.judgement] }];
}

export function ReplayTable({ replay }: { replay: Replay }) {
  const { game, plies, tags } = replay;
  const { variant } = game;
  const ended = game.status === "ended";
  const moments = useMemo(() => momentsOf(replay), [replay]);
  const playhead = usePlayhead(plies);
  const { at, goTo, step } = playhead;
  const { position, ply } = moments[at] as Moment;
  const atEnd = at === plies.length;
  const [sheet, setSheet] = useState<"menu" | "play" | null>(null);
  const [flipped, setFlipped] = useState(false);
  const flip = () => setFlipped(!flipped);

  const reviewable = ended && plies.length > 0;
  const review = useReview(game.id, {
    possible: reviewable,
    atOnce: query.peek().has("review"),
    onReady({ turning_point }) {
      announce(t("review.ready"));
      // Whoever has been stepping through the game meanwhile keeps their place.
      if (turning_point && atEnd) goTo(turning_point.move);
    },
  });
  const { report } = review;
  const judged = report?.moves[at - 1];
  const kept = keptBy(report, at);
  const better = kept.length ? kept : judged?.better ? [judged.better] : [];
  useEffect(() => {
    if (review.error) toastError(review.error);
  }, [review.error]);

  const title = `${versusText(game)} · ${variantName(variant)}`;
  const page = url`/replay/${game.id}`;
  const address = withQuery(page, { move: atEnd ? null : at });
  useTitle(title);
  useAddress(address, (to) => navigate(to, { replace: true }));
  useStepKeys(step, { " ": playhead.toggle, f: flip });
  useMoveFeedback(variant, position, at, ply?.move);

  const analysis = ended ? gameAddress(game, at) : null;
  const listed = plies.map(({ move, side }, index) => {
    const judgement = report?.moves[index]?.judgement;
    return { move, side, note: judgement && <Sign judgement={judgement} /> };
  });
  const playsBlack = me.value && game.black?.id === me.value.id && game.white?.id !== me.value.id;
  const near: Side = Boolean(playsBlack) === flipped ? "white" : "black";
  const player = (side: Side) => (
    <ReplayPlayer
      key={side}
      game={game}
      side={side}
      moment={moments[at] as Moment}
      next={moments[at + 1]}
      playhead={playhead}
    />
  );

  return (
    <div class="study replay">
      <Table
        title={title}
        top={player(opponent(near))}
        bottom={player(near)}
        board={
          <Swipe onStep={step}>
            <Board
              variant={variant}
              position={position}
              lastMove={ply?.move}
              flipped={flipped}
              arrows={better.map((move) => ({ move }))}
              marks={marksFor(judged)}
            />
          </Swipe>
        }
        status={
          <>
            <Caption game={game} moments={moments} at={at} report={report} />
            <div class="replay-track">
              <Scrubber at={at} total={plies.length} report={report} onSelect={goTo} />
              {reviewable && !report && <ReviewStart review={review} />}
              {report && <TryAgain game={game} moments={moments} at={at} />}
            </div>
          </>
        }
        controls={
          <>
            <StepButtons onStep={step} atStart={at === 0} atEnd={atEnd}>
              <IconButton
                kind="plain"
                icon={playhead.playing ? "pause" : "play"}
                label={t(playhead.playing ? "replay.pause" : "replay.play")}
                onClick={playhead.toggle}
              />
            </StepButtons>
            <IconButton class="spare" icon="flip" label={t("common.flip")} onClick={flip} />
            <IconButton icon="more" label={t("game.more")} onClick={() => setSheet("menu")} />
          </>
        }
        aside={
          <>
            <Facts game={game} />
            {report && <ReviewPanel variant={variant} report={report} at={at} onSelect={goTo} />}
            <div class="button-pair">
              {analysis && (
                <Button icon="search" href={analysis}>
                  {t("setup.done")}
                </Button>
              )}
              <Button icon="share" onClick={() => shareLink(location.origin + address, title)}>
                {t("common.share")}
              </Button>
            </div>
            <Tags tags={tags} />
          </>
        }
      >
        <MoveList moves={listed} current={at} onSelect={goTo} />
      </Table>
      {sheet === "menu" && (
        <ReplayMenu
          game={game}
          title={title}
          position={position}
          playhead={playhead}
          analysis={analysis}
          onFlip={flip}
          onPlayFrom={ended ? () => setSheet("play") : null}
          onClose={() => setSheet(null)}
        />
      )}
      {sheet === "play" && (
        <PlayFrom variant={variant} position={position} onClose={() => setSheet(null)} />
      )}
    </div>
  );
}
