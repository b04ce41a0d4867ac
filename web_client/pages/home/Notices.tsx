// What the lobby has to say on any page: the wait for an opponent, challenges, a game begun.
import "./notices.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playSound } from "../../device/sound";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { clockFace, sideName } from "../../i18n/format";
import { openGame, startGame } from "../../net/games";
import { api, url } from "../../net/http";
import type { Challenge, Snapshot } from "../../net/protocol.gen";
import { navigate, path } from "../../shell/router";
import { useTitleAlert } from "../../shell/title";
import { announce, Button, IconButton, useAction, useTick } from "../../ui";
import { Spinner } from "../../ui/states";
import { challenges, followChallenges, forget, isMine, wasAskedFor } from "./challenges";
import { followSeeking, seeking, seekRefusal, stopSeeking } from "./seeking";
import { termsText } from "./words";

const CHALLENGES_SHOWN = 2;
const WARM_UP_LEVEL = 2;
const ALERT_MS = 5000;

/** A game that began while the player was busy with something else. */
const begun = signal<string | null>(null);
const arrived = signal(false);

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
  const { id, side, challenger, opponent, rematch_of } = challenge;
  const mine = isMine(challenge);
  const own = side === "random" ? null : (side === "white") === mine ? "white" : "black";
  const text = [termsText([challenge.variant], challenge)];
  if (own) text.push(t("lobby.youPlay", { side: sideName(own) }));
  const answer = (work: () => Promise<unknown>) => () =>
    run(() => work().finally(() => forget(id)));
  const dismiss = answer(() => api.delete(url`/api/challenges/${id}`));
  const accept = answer(async () =>
    openGame(await api.post<Snapshot>(url`/api/challenges/${id}/accept`)),
  );
  if (mine)
    return (
      <Notice title={t("lobby.challenge.to", { name: opponent.name })} text={text.join(" · ")}>
        <Button onClick={dismiss}>{t("game.withdraw")}</Button>
      </Notice>
    );
  const { name, rating, provisional } = challenger;
  const who = rating == null ? name : `${name} (${rating}${provisional ? "?" : ""})`;
  const title = t(rematch_of ? "lobby.challenge.rematch" : "lobby.challenge.from", { name: who });
  return (
    <Notice title={title} text={text.join(" · ")}>
      <Button onClick={dismiss}>{t("common.decline")}</Button>
      <Button kind="primary" busy={busy} onClick={accept}>
        {t("common.accept")}
      </Button>
    </Notice>
  );
}

export default function Notices() {
  useLayoutEffect(() => {
    followChallenges();
    followSeeking(gameBegan);
  }, []);
  useLayoutEffect(() => {
    if (begun.value === path.value) begun.value = null;
  }, [begun.value, path.value]);
  // A game's page shows its own rematch, and one's own challenges need not follow one about.
  const open = challenges.value.filter((challenge) =>
    isMine(challenge) ? path.value === "/" : path.value !== `/game/${challenge.rematch_of}`,
  );
  const challenged = open.some((challenge) => !isMine(challenge));
  useTitleAlert(arrived.value ? t("lobby.arrived") : challenged ? t("lobby.challenged") : null);
  const refusal = seekRefusal.value;
  if (!open.length && !seeking.value && !begun.value && !refusal) return null;
  return (
    <aside class="notices" aria-label={t("lobby.notices")}>
      {open.slice(-CHALLENGES_SHOWN).map((challenge) => (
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
      {refusal ? (
        <div role="alert">
          <Notice title={t("lobby.refused")} text={errorText(refusal)}>
            <Button onClick={() => (seekRefusal.value = null)}>{t("common.close")}</Button>
          </Notice>
        </div>
      ) : null}
      {seeking.value && <Waiting seek={seeking.value} />}
    </aside>
  );
}
