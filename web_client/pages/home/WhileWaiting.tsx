// What else a player could do while nobody comes: take the nearest seek, or leave a slow one.
import { t } from "../../i18n";
import { termsText, variantName } from "../../i18n/format";
import { nearest, variantFor } from "../../lobby/nearest";
import { type AnySeek, acceptAny, othersSeeks } from "../../lobby/others-seeks";
import { type SeekTerms, stopSeeking } from "../../lobby/seeking";
import { postSlowSeek } from "../../lobby/slow-seeks";
import { ownState } from "../../lobby/state";
import { shownLobby } from "../../lobby/useLobby";
import { Button, useAction, useTick } from "../../ui";
import { FIRST_DAYS } from "./choices";
import { hasAccount } from "./fields";
import { isOutOfRange, useOwnRatings } from "./own-rating";

const OFFER_SLOW_AFTER_MS = 15_000;

function Suggestion({ terms }: { terms: SeekTerms }) {
  const [run, busy] = useAction();
  const seeks = shownLobby.value ? othersSeeks(shownLobby.value) : [];
  const ratingIn = useOwnRatings(seeks);
  const playedIn = (seek: AnySeek) => variantFor(terms.variants, seek);
  const within = seeks.filter((seek) => !isOutOfRange(seek, playedIn(seek), ratingIn));
  const seek = nearest(
    terms,
    within.filter(({ rated }) => !rated || hasAccount()),
  );
  if (!seek) return null;
  const [played, { name }] = [playedIn(seek), seek.player];
  // The server ends a search when a live seek is accepted, but not for a slow one.
  const accept = () => acceptAny(seek, played).then(() => seek.days_per_move && stopSeeking());
  return (
    <div class="row waiting-option">
      <p>
        <b>{t("lobby.waiting.nearest", { name })}</b>
        <span class="muted small">{termsText([played], seek)}</span>
      </p>
      <Button
        kind="primary"
        aria-label={t("lobby.waiting.accept", { name, variant: variantName(played) })}
        busy={busy}
        onClick={() => run(accept)}
      >
        {t("common.accept")}
      </Button>
    </div>
  );
}

function SlowOffer({ terms: { variants, rated, side } }: { terms: SeekTerms }) {
  const [run, busy] = useAction();
  const left = ownState.value?.slow_seeks ?? [];
  if (left.some((seek) => seek.variants.some((id) => variants.includes(id)))) return null;
  const slow = { variants, rated, side, days_per_move: FIRST_DAYS } as const;
  return (
    <div class="row waiting-option">
      <p>
        <b>{t("lobby.slowSeek.offer")}</b>
        <span class="muted small">{termsText(variants, slow)}</span>
      </p>
      <Button busy={busy} onClick={() => run(() => postSlowSeek(slow))}>
        {t("lobby.slowSeek.leave")}
      </Button>
    </div>
  );
}

export default function WhileWaiting(props: { terms: SeekTerms; since_ms?: number }) {
  const { terms, since_ms } = props;
  const long = !!since_ms && Date.now() - since_ms >= OFFER_SLOW_AFTER_MS;
  useTick(long ? null : 1000);
  return (
    <>
      <Suggestion terms={terms} />
      {long && <SlowOffer terms={terms} />}
    </>
  );
}
