import type { Signal } from "@preact/signals";
import type { Choice } from "../../board";
import { t } from "../../i18n";
import { duration, sideName } from "../../i18n/format";
import type { Offer } from "../../net/protocol.gen";
import { socket } from "../../net/socket";
import { Outcome, PhaseBadge, Prompt } from "../../table";
import { Button, Spinner, useTick } from "../../ui";
import { Question } from "./Question";
import type { GameProps } from "./seat";
import { request } from "./seat";

/** A countdown from further off than this would only nag. */
const COUNTDOWN_FROM_MS = 90_000;

function Waiting({ text }: { text: string }) {
  return (
    <div class="prompt">
      <Spinner />
      <p>{text}</p>
    </div>
  );
}

function OpenOffer({ game, seat, offer }: GameProps & { offer: Offer }) {
  const answer = (type: "accept" | "decline") => () =>
    request({ type, game: game.id, seq: offer.seq });
  if (offer.side === seat.side)
    return (
      <Question text={t(`game.sent.${offer.kind}`)}>
        <Button onClick={answer("decline")}>{t("game.withdraw")}</Button>
      </Question>
    );
  const text = t(`game.offered.${offer.kind}`, { side: sideName(offer.side) });
  if (!seat.playing) return <Question text={text} />;
  return (
    <Question urgent text={text}>
      <Button onClick={answer("decline")}>{t("common.decline")}</Button>
      <Button kind="primary" onClick={answer("accept")}>
        {t("common.accept")}
      </Button>
    </Question>
  );
}

function AbortCountdown({ game, seat, at_ms }: GameProps & { at_ms: number }) {
  useTick(500);
  const left_ms = at_ms - performance.now();
  if (left_ms > COUNTDOWN_FROM_MS) return null;
  const values = { time: duration(left_ms), side: sideName(game.turn) };
  return <Question text={t(seat.toMove ? "game.abortYou" : "game.abortOther", values)} />;
}

function ClaimCountdown({ game, at_ms }: GameProps & { at_ms: number }) {
  const left_ms = at_ms - performance.now();
  useTick(left_ms > 0 ? 500 : null);
  if (left_ms > 0) return <Question text={t("game.left", { time: duration(left_ms) })} />;
  const claim = (result: "win" | "draw") => () => request({ type: "claim", game: game.id, result });
  return (
    <Question key="due" urgent text={t("game.gone")}>
      <Button onClick={claim("draw")}>{t("game.claimDraw")}</Button>
      <Button kind="primary" onClick={claim("win")}>
        {t("game.claimWin")}
      </Button>
    </Question>
  );
}

interface Props extends GameProps {
  /** The present position, with the player's unanswered move in it. */
  position: string;
  choice: Signal<Choice>;
  /** Set while an earlier move is on show. */
  past: { count: number; onReturn: () => void } | null;
}

function Sentence({ live, game, seat, position, choice, past }: Props) {
  const pending = live.pending.value;
  if (past)
    return (
      <div class="prompt">
        <p>{t("game.past", { count: past.count })}</p>
        <Button icon="last" onClick={past.onReturn}>
          {t("game.present")}
        </Button>
      </div>
    );
  if (game.status === "ended") return <Outcome {...game} viewer={seat.side} />;
  if (game.status === "waiting")
    return <Waiting text={t(seat.playing ? "invite.waiting" : "invite.orWatch")} />;
  if (pending?.overdue) return <Waiting text={t("game.sending")} />;
  return (
    <Prompt
      variant={game.variant}
      position={position}
      active={seat.toMove && !pending}
      choice={choice}
      bothSides={!seat.side}
      silent={pending !== null}
    />
  );
}

/** Where the game stands, what to do now, and whatever awaits an answer. */
export function Status(props: Props) {
  const { live, game } = props;
  const playing = game.status === "playing";
  const absent = live.absent.value;
  return (
    <>
      {playing && (
        <PhaseBadge variant={game.variant} position={game.position} firstJare={game.first_jare} />
      )}
      <Sentence {...props} />
      {playing && socket.paused.value && <Question text={t("game.paused")} />}
      {playing && absent && <ClaimCountdown {...props} at_ms={absent.claim_at_ms} />}
      {playing && game.abort_at_ms !== null && (
        <AbortCountdown {...props} at_ms={game.abort_at_ms} />
      )}
      {game.offers.map((offer) => (
        <OpenOffer key={offer.seq} {...props} offer={offer} />
      ))}
    </>
  );
}
