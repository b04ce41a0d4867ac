// What the lobby has to say on any page: the wait for an opponent, challenges, a game begun.
import "./notices.css";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { errorText } from "../i18n/errors";
import { termsText } from "../i18n/format";
import { api } from "../net/http";
import type { Me, OwnGame } from "../net/protocol.gen";
import { me } from "../net/session";
import { path } from "../shell/router";
import { useTitleAlert } from "../shell/title";
import {
  announce,
  Button,
  FoldedNotices,
  InNoticePlace,
  noticePlace,
  playerName,
  toastIsPlaced,
} from "../ui";
import { arrived, begun, dismissBegun, followArrivals } from "./arrivals";
import { ChallengeNotice, challengeTitle } from "./ChallengeNotice";
import { challenges, followChallenges, isMine } from "./challenges";
import { Notice, UnwantedSheet } from "./Notice";
import { Placed } from "./NoticeList";
import { pageOf, unattended } from "./own-games";
import { putOffChallenges } from "./put-off";
import { followSeeking, seeking, seekRefusal } from "./seeking";
import { followState } from "./state";
import { BriefWaiting, Waiting } from "./Waiting";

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
          {/* The place is too narrow for both, and a toast soon leaves. */}
          {seek && !toastIsPlaced.value && (
            <div class="waiting-pill">
              <BriefWaiting seek={seek} />
            </div>
          )}
        </InNoticePlace>
      </>
    );
  return (
    <Placed folded={seek ? <BriefWaiting seek={seek}>{folded}</BriefWaiting> : folded}>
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
