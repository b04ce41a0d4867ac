// What the lobby has to say on any page: the wait for an opponent, challenges, a game begun.
import "./notices.css";
import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { errorText } from "../i18n/errors";
import { clockFace, sideName, termsText } from "../i18n/format";
import { openGame, startGame } from "../net/games";
import { api, outOfReach } from "../net/http";
import type { Challenge, Me, OwnGame, PlayerView } from "../net/protocol.gen";
import { me } from "../net/session";
import { lazy } from "../shell/lazy";
import { path } from "../shell/router";
import { useTitleAlert } from "../shell/title";
import {
  announce,
  Button,
  Dialog,
  FoldedNotices,
  IconButton,
  InNoticePlace,
  noticePlace,
  playerName,
  Spinner,
  useAction,
  useInView,
  useTick,
} from "../ui";
import { arrived, begun, dismissBegun, followArrivals } from "./arrivals";
import { accept, challenges, dismiss, followChallenges, isMine } from "./challenges";
import { pageOf, unattended } from "./own-games";
import { putOff, putOffChallenges } from "./put-off";
import { followSeeking, seeking, seekRefusal, stopSeeking } from "./seeking";
import { followState } from "./state";

const Conduct = lazy(() => import("./Conduct"));
const WhileWaiting = lazy(() => import("../pages/home/WhileWaiting"));

const WARM_UP_LEVEL = 2;

const list = signal<HTMLElement | null>(null);
const banned = signal(false);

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
  const element = useRef<HTMLDivElement>(null);
  // It answers a tap, so it must not lie unseen below the screen.
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  function close(): void {
    banned.value = false;
    seekRefusal.value = null;
  }
  return (
    <div ref={element} role="alert">
      <Notice title={title} text={text}>
        <Button onClick={close}>{t("common.close")}</Button>
      </Notice>
    </div>
  );
}

type Seek = NonNullable<typeof seeking.value>;

const searchTitle = () => t(outOfReach.value ? "lobby.waiting.offline" : "lobby.waiting.title");

function TimeWaited({ seek }: { seek: Seek }) {
  useTick(1000);
  return <span class="waited">{seek.since_ms && clockFace(Date.now() - seek.since_ms)}</span>;
}

/** `children` take the place of the time waited. */
function BriefWaiting({ seek, children }: { seek: Seek; children?: ComponentChildren }) {
  return (
    <>
      <Spinner />
      <span class="sr-only">{searchTitle()}</span>
      {children || <TimeWaited seek={seek} />}
      <IconButton icon="close" label={t("lobby.waiting.stop")} onClick={stopSeeking} />
    </>
  );
}

function Waiting({ seek }: { seek: Seek }) {
  const [run, busy] = useAction();
  const { variants } = seek.terms;
  const warmUp = () =>
    startGame({ variant: variants[0] ?? "shax", opponent: "computer", level: WARM_UP_LEVEL });
  return (
    <div class="notice waiting">
      <div class="row">
        <Spinner />
        <p>
          <b>{searchTitle()}</b>
          <span class="muted small">{termsText(variants, seek.terms)}</span>
        </p>
        <TimeWaited seek={seek} />
      </div>
      <div class="row">
        <Button onClick={stopSeeking}>{t("common.cancel")}</Button>
        <Button icon="computer" busy={busy} onClick={() => run(warmUp)}>
          {t("lobby.waiting.computer")}
        </Button>
      </div>
      <WhileWaiting terms={seek.terms} since_ms={seek.since_ms} />
    </div>
  );
}

function ChallengeNotice({ challenge }: { challenge: Challenge }) {
  const [run, busy] = useAction();
  const { side, challenger } = challenge;
  const mine = isMine(challenge);
  const own = side === "random" ? null : (side === "white") === mine ? "white" : "black";
  const text = [termsText([challenge.variant], challenge)];
  if (own) text.push(t("lobby.youPlay", { side: sideName(own) }));
  const refuse = () => run(() => dismiss(challenge));
  const later = challenge.days_per_move && (
    <Button onClick={() => putOff(challenge)}>
      {t(mine ? "common.close" : "lobby.challenge.later")}
    </Button>
  );
  if (mine)
    return (
      <Notice title={challengeTitle(challenge)} text={text.join(" · ")}>
        <Button onClick={refuse}>{t("game.withdraw")}</Button>
        {later}
      </Notice>
    );
  const { name, rating, provisional } = challenger;
  const who = rating == null ? name : `${name} (${rating}${provisional ? "?" : ""})`;
  return (
    <Notice title={challengeTitle(challenge, who)} text={text.join(" · ")} sender={challenger}>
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

/** The start screen's place for notices in full. Other pages have only the header's button. */
export function NoticeList() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.value = element.current;
    return () => (list.value = null);
  }, []);
  return <div ref={element} class="notice-list" />;
}

/** `folded` is in the header unless all of `children` can be seen in the page's list. */
function Placed({ folded, children }: { folded: ComponentChildren; children: ComponentChildren }) {
  const [section, slot] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const listInView = useInView(section, 0.9, list.value !== null);
  const headerInView = useInView(slot, 0.5, true);
  const listed = (
    <section ref={section} class="notices" aria-label={t("lobby.notices")}>
      {children}
    </section>
  );
  return (
    <div ref={slot} class={headerInView ? "header-notices" : "header-notices scrolled"}>
      {list.value && createPortal(listed, list.value)}
      {!listInView && <div class="waiting-pill">{folded}</div>}
    </div>
  );
}

function challengeTitle(challenge: Challenge, name = challenge.challenger.name): string {
  if (isMine(challenge)) return t("lobby.challenge.to", { name: challenge.opponent.name });
  const kind = challenge.position ? "playOn" : challenge.rematch_of ? "rematch" : "from";
  return t(`lobby.challenge.${kind}`, { name });
}

function CurrentNotices() {
  const fresh = begun.value;
  // A game's page shows its own rematch, and one's own challenges need not follow one about.
  const sendsChallenges = path.value === "/" || path.value.startsWith("/player/");
  const standing = challenges.value.filter((it) => !putOffChallenges.value.includes(it));
  const open = standing.filter((challenge) =>
    isMine(challenge) ? sendsChallenges : path.value !== `/game/${challenge.rematch_of}`,
  );
  const challenged = open.some((challenge) => !isMine(challenge));
  useTitleAlert(arrived.value ? t("lobby.arrived") : challenged ? t("lobby.challenged") : null);
  const refusal = banned.value ? null : seekRefusal.value;
  const left = fresh ? undefined : unattended.value;
  // The account's page says so itself.
  const shutOut = banned.value && path.value !== "/account";
  const seek = seeking.value;
  useLayoutEffect(() => void (seek && announce(t("lobby.waiting.title"))), [!seek]);
  if (![open.length, seek, fresh, left, refusal, shutOut].some(Boolean)) return null;
  const notices = (
    <>
      {open.map((challenge) => (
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
    ...open.map((challenge) =>
      isMine(challenge) ? challengeTitle(challenge) : t("lobby.challenged"),
    ),
  ].filter(Boolean);
  const folded = summaries[0] && (
    <FoldedNotices summary={summaries[0]} count={summaries.length} title={t("lobby.notices")}>
      {notices}
    </FoldedNotices>
  );
  if (noticePlace.value)
    return (
      <>
        {folded}
        <InNoticePlace>
          {seek && (
            <div class="waiting-pill">
              <BriefWaiting seek={seek} />
            </div>
          )}
        </InNoticePlace>
      </>
    );
  return (
    <Placed
      key={`${path.value} ${!list.value}`}
      folded={seek ? <BriefWaiting seek={seek}>{folded}</BriefWaiting> : folded}
    >
      {seek && <Waiting seek={seek} />}
      {notices}
    </Placed>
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
