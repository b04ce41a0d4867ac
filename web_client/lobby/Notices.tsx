// What the lobby has to say on any page: the wait for an opponent, challenges, a game begun.
import "./notices.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { errorText } from "../i18n/errors";
import { clockFace, sideName, termsText } from "../i18n/format";
import { openGame, startGame } from "../net/games";
import { api } from "../net/http";
import type { Challenge, Me, OwnGame, PlayerView } from "../net/protocol.gen";
import { me } from "../net/session";
import { lazy } from "../shell/lazy";
import { path } from "../shell/router";
import { useTitleAlert } from "../shell/title";
import {
  announce,
  atTable,
  Button,
  Dialog,
  FoldedNotices,
  IconButton,
  InNoticePlace,
  noticePlace,
  playerName,
  Spinner,
  useAction,
  useTick,
} from "../ui";
import { arrived, begun, dismissBegun, followArrivals } from "./arrivals";
import { accept, challenges, dismiss, followChallenges, isMine } from "./challenges";
import { pageOf, unattended } from "./own-games";
import { followSeeking, seeking, seekRefusal, stopSeeking } from "./seeking";
import { followState } from "./state";

const Conduct = lazy(() => import("./Conduct"));

const CHALLENGES_SHOWN = 2;
const WARM_UP_LEVEL = 2;

const banned = signal(false);
/** A slow challenge stands for a week, so its notice can be put away until the next visit. */
const putOff = signal<string[]>([]);

/** Kept apart from the challenge, which may be withdrawn while a report is being written. */
const unwanted = signal<{ step: "block" | "report"; player: PlayerView } | null>(null);

/** A ban looks like being signed out, until the server is asked why. */
function followBan(): void {
  let signedIn = false;
  me.subscribe(async (player) => {
    const lost = signedIn && !player;
    signedIn = !!player;
    const answer = lost ? await api.get<Me>("/api/me").catch(() => null) : null;
    banned.value = !!answer?.banned;
  });
}

interface NoticeProps {
  title: string;
  text?: string;
  /** Whoever sent it, who can be blocked or reported from here. */
  sender?: PlayerView;
  children: ComponentChildren;
}

function Notice({ title, text, sender, children }: NoticeProps) {
  return (
    <div class="notice">
      <div class="row">
        <p>
          <b>{title}</b>
          {text && <span class="muted small">{text}</span>}
        </p>
        {sender &&
          (["block", "report"] as const).map((step) => (
            <IconButton
              key={step}
              icon={step === "block" ? "block" : "warning"}
              label={t(`report.${step}`, { name: sender.name })}
              onClick={() => (unwanted.value = { step, player: sender })}
            />
          ))}
      </div>
      <div class="button-pair">{children}</div>
    </div>
  );
}

function UnwantedSheet() {
  if (!unwanted.value) return null;
  const { step, player } = unwanted.value;
  const close = () => (unwanted.value = null);
  return (
    <Dialog title={t(`report.${step}`, { name: player.name })} onClose={close}>
      <Conduct step={step} player={player} onDone={close} />
    </Dialog>
  );
}

function gameText(game: OwnGame): string {
  return `${playerName(game.opponent ?? null)} · ${termsText([game.variant], game)}`;
}

function BadNews({ title, text }: { title: string; text: string }) {
  function close(): void {
    banned.value = false;
    seekRefusal.value = null;
  }
  return (
    <div role="alert">
      <Notice title={title} text={text}>
        <Button onClick={close}>{t("common.close")}</Button>
      </Notice>
    </div>
  );
}

interface WaitingProps {
  seek: NonNullable<typeof seeking.value>;
  /** Takes the place of the time waited, away from the start screen. */
  folded?: ComponentChildren;
}

function Waiting({ seek, folded }: WaitingProps) {
  const [run, busy] = useAction();
  useTick(1000);
  useLayoutEffect(() => announce(t("lobby.waiting.title")), []);
  const { variants } = seek.terms;
  const waited = seek.since_ms && clockFace(Date.now() - seek.since_ms);
  if (path.value !== "/")
    return (
      <div class="waiting-pill">
        <Spinner />
        <span class="sr-only">{t("lobby.waiting.title")}</span>
        {folded || waited}
        <IconButton icon="close" label={t("lobby.waiting.stop")} onClick={stopSeeking} />
      </div>
    );
  const warmUp = () =>
    startGame({ variant: variants[0] ?? "shax", opponent: "computer", level: WARM_UP_LEVEL });
  return (
    <div class="notice waiting">
      <div class="row">
        <Spinner />
        <p>
          <b>{t("lobby.waiting.title")}</b>
          <span class="muted small">{termsText(variants, seek.terms)}</span>
        </p>
        <span class="waited">{waited}</span>
      </div>
      <div class="row">
        <Button onClick={stopSeeking}>{t("common.cancel")}</Button>
        <Button icon="computer" busy={busy} onClick={() => run(warmUp)}>
          {t("lobby.waiting.computer")}
        </Button>
      </div>
    </div>
  );
}

function ChallengeNotice({ challenge }: { challenge: Challenge }) {
  const [run, busy] = useAction();
  const { side, challenger, opponent, rematch_of } = challenge;
  const mine = isMine(challenge);
  const own = side === "random" ? null : (side === "white") === mine ? "white" : "black";
  const text = [termsText([challenge.variant], challenge)];
  if (own) text.push(t("lobby.youPlay", { side: sideName(own) }));
  const refuse = () => run(() => dismiss(challenge));
  const later = challenge.days_per_move && (
    <Button onClick={() => (putOff.value = [...putOff.value, challenge.id])}>
      {t(mine ? "common.close" : "lobby.challenge.later")}
    </Button>
  );
  if (mine)
    return (
      <Notice title={t("lobby.challenge.to", { name: opponent.name })} text={text.join(" · ")}>
        <Button onClick={refuse}>{t("game.withdraw")}</Button>
        {later}
      </Notice>
    );
  const { name, rating, provisional } = challenger;
  const who = rating == null ? name : `${name} (${rating}${provisional ? "?" : ""})`;
  const kind = challenge.position ? "playOn" : rematch_of ? "rematch" : "from";
  const title = t(`lobby.challenge.${kind}`, { name: who });
  return (
    <Notice title={title} text={text.join(" · ")} sender={challenger}>
      <Button onClick={refuse}>{t("common.decline")}</Button>
      {later}
      <Button
        kind="primary"
        busy={busy}
        onClick={() => run(() => accept(challenge).then(openGame))}
      >
        {t("common.accept")}
      </Button>
    </Notice>
  );
}

function Floating({ children }: { children: ComponentChildren }) {
  const aside = useRef<HTMLElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(aside.current?.offsetHeight ?? 0));
    if (aside.current) observer.observe(aside.current);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      {height > 0 && !atTable.value && (
        <div class="room-for-notices" style={{ height: `${height}px` }} />
      )}
      <aside ref={aside} class="notices" aria-label={t("lobby.notices")}>
        {children}
      </aside>
    </>
  );
}

function CurrentNotices() {
  const fresh = begun.value;
  // A game's page shows its own rematch, and one's own challenges need not follow one about.
  const sendsChallenges = path.value === "/" || path.value.startsWith("/player/");
  const standing = challenges.value.filter(({ id }) => !putOff.value.includes(id));
  const open = standing.filter((challenge) =>
    isMine(challenge) ? sendsChallenges : path.value !== `/game/${challenge.rematch_of}`,
  );
  const challenged = open.some((challenge) => !isMine(challenge));
  useTitleAlert(arrived.value ? t("lobby.arrived") : challenged ? t("lobby.challenged") : null);
  const refusal = banned.value ? null : seekRefusal.value;
  const left = fresh ? undefined : unattended.value;
  // The account's page says so itself.
  const shutOut = banned.value && path.value !== "/account";
  if (![open.length, seeking.value, fresh, left, refusal, shutOut].some(Boolean)) return null;
  const notices = (
    <>
      {open.slice(atTable.value ? 0 : -CHALLENGES_SHOWN).map((challenge) => (
        <ChallengeNotice key={challenge.id} challenge={challenge} />
      ))}
      {fresh && (
        <Notice title={t("lobby.begun")} text={gameText(fresh)}>
          <Button onClick={() => dismissBegun(pageOf(fresh))}>{t("common.close")}</Button>
          <Button kind="primary" href={pageOf(fresh)}>
            {t("lobby.goToGame")}
          </Button>
        </Notice>
      )}
      {left && (
        <Notice title={t("lobby.own.awaited")} text={gameText(left)}>
          <Button kind="primary" href={pageOf(left)}>
            {t("lobby.goToGame")}
          </Button>
        </Notice>
      )}
      {shutOut && <BadNews title={t("errors.banned")} text={t("account.bannedText")} />}
      {refusal ? <BadNews title={t("lobby.refused")} text={errorText(refusal)} /> : null}
    </>
  );
  const summaries = [
    fresh && t("lobby.begun"),
    left && t("lobby.own.awaited"),
    shutOut && t("errors.banned"),
    refusal ? t("lobby.refused") : null,
    ...open.map(({ challenger: { name } }) => t("lobby.challenge.from", { name })),
  ].filter(Boolean);
  const folded = summaries[0] && (
    <FoldedNotices summary={summaries[0]} count={summaries.length} title={t("lobby.notices")}>
      {notices}
    </FoldedNotices>
  );
  const seek = seeking.value;
  if (noticePlace.value)
    return (
      <>
        {folded}
        <InNoticePlace>{seek && <Waiting seek={seek} />}</InNoticePlace>
      </>
    );
  const pill = atTable.value ? folded : null;
  return (
    <Floating>
      {!atTable.value && notices}
      {seek ? (
        <Waiting seek={seek} folded={pill} />
      ) : (
        pill && <div class="waiting-pill">{pill}</div>
      )}
    </Floating>
  );
}

export function Notices() {
  useLayoutEffect(() => {
    followBan();
    followChallenges();
    followSeeking();
    // After those two, which work out whether a game that begins was asked for here.
    followArrivals();
    followState();
  }, []);
  return (
    <>
      <CurrentNotices />
      <UnwantedSheet />
    </>
  );
}
