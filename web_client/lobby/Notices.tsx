// What the lobby has to say on any page: the wait for an opponent, challenges, a game begun.
import "./notices.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playSound } from "../device/sound";
import { t } from "../i18n";
import { errorText } from "../i18n/errors";
import { clockFace, sideName, termsText } from "../i18n/format";
import { openGame, startGame } from "../net/games";
import { api, url } from "../net/http";
import type { Challenge, Me } from "../net/protocol.gen";
import { me } from "../net/session";
import { navigate, path } from "../shell/router";
import { useTitleAlert } from "../shell/title";
import {
  announce,
  Button,
  FoldedNotices,
  IconButton,
  InNoticePlace,
  noticePlace,
  Spinner,
  useAction,
  useTick,
} from "../ui";
import { accept, challenges, dismiss, followChallenges, isMine, wasAskedFor } from "./challenges";
import { unattended } from "./own-games";
import { followSeeking, seeking, seekRefusal, stopSeeking } from "./seeking";

const CHALLENGES_SHOWN = 2;
const WARM_UP_LEVEL = 2;
const ALERT_MS = 5000;

/** A game that began while the player was busy with something else. */
const begun = signal<string | null>(null);
const arrived = signal(false);
const banned = signal(false);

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

function calmTitle(): void {
  if (!document.hidden) setTimeout(() => (arrived.value = false), ALERT_MS);
  else document.addEventListener("visibilitychange", calmTitle, { once: true });
}

function gameBegan(game: string, sought: boolean): void {
  const page = url`/game/${game}`;
  if (path.peek() === page) return;
  playSound("notice");
  announce(t("lobby.arrived"));
  arrived.value = true;
  calmTitle();
  const idle = path.peek() === "/" && !document.hidden;
  if (sought || idle || wasAskedFor(game)) navigate(page);
  else begun.value = page;
}

function Notice(props: { title: string; text?: string; children: ComponentChildren }) {
  return (
    <div class="notice">
      <p>
        <b>{props.title}</b>
        {props.text && <span class="muted small">{props.text}</span>}
      </p>
      <div class="button-pair">{props.children}</div>
    </div>
  );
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

function Waiting({ seek }: { seek: NonNullable<typeof seeking.value> }) {
  const [run, busy] = useAction();
  useTick(1000);
  useLayoutEffect(() => announce(t("lobby.waiting.title")), []);
  const { variants } = seek.terms;
  const waited = clockFace(Date.now() - seek.since_ms);
  if (path.value !== "/")
    return (
      <div class="waiting-pill">
        <Spinner />
        <span class="sr-only">{t("lobby.waiting.title")}</span>
        {waited}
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
  if (mine)
    return (
      <Notice title={t("lobby.challenge.to", { name: opponent.name })} text={text.join(" · ")}>
        <Button onClick={refuse}>{t("game.withdraw")}</Button>
      </Notice>
    );
  const { name, rating, provisional } = challenger;
  const who = rating == null ? name : `${name} (${rating}${provisional ? "?" : ""})`;
  const title = t(rematch_of ? "lobby.challenge.rematch" : "lobby.challenge.from", { name: who });
  return (
    <Notice title={title} text={text.join(" · ")}>
      <Button onClick={refuse}>{t("common.decline")}</Button>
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

export function Notices() {
  useLayoutEffect(() => {
    followBan();
    followChallenges();
    followSeeking(gameBegan);
  }, []);
  useLayoutEffect(() => {
    if (begun.value === path.value) begun.value = null;
  }, [begun.value, path.value]);
  // A game's page shows its own rematch, and one's own challenges need not follow one about.
  const sendsChallenges = path.value === "/" || path.value.startsWith("/player/");
  const open = challenges.value.filter((challenge) =>
    isMine(challenge) ? sendsChallenges : path.value !== `/game/${challenge.rematch_of}`,
  );
  const challenged = open.some((challenge) => !isMine(challenge));
  useTitleAlert(arrived.value ? t("lobby.arrived") : challenged ? t("lobby.challenged") : null);
  const refusal = banned.value ? null : seekRefusal.value;
  const left = begun.value ? undefined : unattended.value;
  // The account's page says so itself.
  const shutOut = banned.value && path.value !== "/account";
  if (![open.length, seeking.value, begun.value, left, refusal, shutOut].some(Boolean)) return null;
  const notices = (
    <>
      {open.slice(noticePlace.value ? 0 : -CHALLENGES_SHOWN).map((challenge) => (
        <ChallengeNotice key={challenge.id} challenge={challenge} />
      ))}
      {begun.value && (
        <Notice title={t("lobby.begun")}>
          <Button onClick={() => (begun.value = null)}>{t("common.close")}</Button>
          <Button kind="primary" href={begun.value}>
            {t("lobby.goToGame")}
          </Button>
        </Notice>
      )}
      {left && (
        <Notice title={t("lobby.own.awaited")} text={termsText([left.variant], left)}>
          <Button kind="primary" href={url`/game/${left.id}`}>
            {t("lobby.goToGame")}
          </Button>
        </Notice>
      )}
      {shutOut && <BadNews title={t("errors.banned")} text={t("account.bannedText")} />}
      {refusal ? <BadNews title={t("lobby.refused")} text={errorText(refusal)} /> : null}
    </>
  );
  const waiting = seeking.value && <Waiting seek={seeking.value} />;
  if (!noticePlace.value)
    return (
      <aside class="notices" aria-label={t("lobby.notices")}>
        {notices}
        {waiting}
      </aside>
    );
  const summaries = [
    begun.value && t("lobby.begun"),
    left && t("lobby.own.awaited"),
    shutOut && t("errors.banned"),
    refusal ? t("lobby.refused") : null,
    ...open.map(({ challenger: { name } }) => t("lobby.challenge.from", { name })),
  ].filter(Boolean);
  return (
    <>
      {summaries[0] && (
        <FoldedNotices summary={summaries[0]} count={summaries.length} title={t("lobby.notices")}>
          {notices}
        </FoldedNotices>
      )}
      <InNoticePlace>{waiting}</InNoticePlace>
    </>
  );
}
