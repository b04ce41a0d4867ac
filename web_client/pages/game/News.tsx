// The line under the prompt in a game under way. It has room for one matter, the most pressing.
import { t } from "../../i18n";
import { duration, sideName } from "../../i18n/format";
import type { Offer } from "../../net/protocol.gen";
import { PhaseBadge } from "../../table";
import { Button, useLasting, useTick } from "../../ui";
import { DeviceNotice } from "./DeviceNotice";
import { canGoOnHere, GoOnHere } from "./GoOnHere";
import { placementsBeforeDraw } from "./no-jare";
import { Question } from "./Question";
import type { GameProps } from "./seat";
import { nextWaiting } from "./useNextWaiting";

/** A countdown from further off than this would only nag. */
const COUNTDOWN_FROM_MS = 90_000;
/** This near its end, the countdown to one's own first move matters more than any offer. */
const LAST_CALL_MS = 10_000;
/** A link that mends, or a request that is answered, faster than this is not worth a word. */
const QUIET_MS = 1200;
const NO_JARE_WARNED_FROM = 8;

function OpenOffer({ live, game, seat, offer }: GameProps & { offer: Offer }) {
  const answer = (type: "accept" | "decline") => () =>
    live.request({ type, game: game.id, seq: offer.seq });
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

function Claim({ live, game }: GameProps) {
  const claim = (result: "win" | "draw") => () =>
    live.request({ type: "claim", game: game.id, result });
  return (
    <Question urgent text={t("game.gone")}>
      <Button onClick={claim("draw")}>{t("game.claimDraw")}</Button>
      <Button kind="primary" onClick={claim("win")}>
        {t("game.claimWin")}
      </Button>
    </Question>
  );
}

function lostText({ live, game, seat }: GameProps): string {
  if (!seat.playing) return t("game.lost.watching");
  if (game.days_per_move && live.pending.value) return t("game.slow.kept");
  return t(game.clock && navigator.onLine ? "game.lost.timed" : "game.lost.untimed");
}

/** The first of these matters that applies is shown, and with none of them the phase. */
export function News(props: GameProps) {
  const { live, game, seat } = props;
  const waiting = live.requests.waiting.value;
  const overdue = useLasting(waiting !== null, QUIET_MS);
  const lost = useLasting(live.outOfTouch.value, QUIET_MS);
  const claim_at_ms = live.absent.value?.claim_at_ms;
  useTick((game.abort_at_ms ?? claim_at_ms) === undefined ? null : 500);
  const claim_ms = (claim_at_ms ?? Infinity) - performance.now();
  const abort_ms = (game.abort_at_ms ?? Infinity) - performance.now();
  const countdown = (key: "abortYou" | "abortOther" | "left", left_ms: number) => {
    const values = { time: duration(left_ms), side: sideName(game.turn) };
    return <Question key={key} text={t(`game.${key}`, values)} />;
  };
  const offered = (offer: Offer) => <OpenOffer key={offer.seq} {...props} offer={offer} />;
  const theirs = game.offers.find(({ side }) => side !== seat.side);
  const toPlace = placementsBeforeDraw(game) ?? Infinity;

  if (waiting && (waiting.stranded || overdue)) {
    const { type } = waiting.request;
    const matter = type === "accept" || type === "decline" ? "answer" : type;
    // Once it has been written to a link it may have arrived, and cannot be called back.
    return (
      <Question key="unsent" text={t(`game.unsent.${matter}`)}>
        {!waiting.written && (
          <Button onClick={() => live.requests.cancel()}>{t("common.cancel")}</Button>
        )}
      </Question>
    );
  }
  if (live.device?.notice.value) return <DeviceNotice live={live} />;
  if (live.paused.value) return <Question key="paused" text={t("game.paused")} />;
  if (lost && canGoOnHere(props)) return <GoOnHere {...props} />;
  if (lost) return <Question key="lost" text={lostText(props)} />;
  if (claim_ms <= 0) return <Claim {...props} />;
  if (seat.toMove && abort_ms < LAST_CALL_MS) return countdown("abortYou", abort_ms);
  if (theirs) return offered(theirs);
  if (seat.toMove && abort_ms < COUNTDOWN_FROM_MS) return countdown("abortYou", abort_ms);
  if (claim_at_ms !== undefined) return countdown("left", claim_ms);
  if (game.offers[0]) return offered(game.offers[0]);
  if (abort_ms < COUNTDOWN_FROM_MS) return countdown("abortOther", abort_ms);
  if (live.awaited.value && game.abort_at_ms !== null)
    return <Question key="awaited" text={t("game.awaited")} />;
  const next = !seat.toMove && nextWaiting(props);
  if (next)
    return (
      <Question key="next" text={t("game.slow.another")}>
        <Button href={next}>{t("game.nextGame")}</Button>
      </Question>
    );
  if (toPlace <= NO_JARE_WARNED_FROM)
    return <Question key="noJare" text={t("game.noJareYet", { count: toPlace })} />;
  return <PhaseBadge variant={game.variant} position={game.position} firstJare={game.first_jare} />;
}
