import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { dateName, numberName, termsText } from "../../i18n/format";
import {
  CONDUCT_STEPS,
  ConductSheet,
  type ConductStep,
  conductButton,
} from "../../lobby/ConductSheet";
import { challenges, dismiss, isMine } from "../../lobby/challenges";
import { FollowButton } from "../../lobby/FollowButton";
import { api, isMissing, url } from "../../net/http";
import type { Challenge, Profile, Results } from "../../net/protocol.gen";
import { ensurePlayer, me } from "../../net/session";
import { useTitle } from "../../shell/title";
import { Button, Empty, Failure, IconButton, Loading, useAction, useLoad } from "../../ui";
import { GameList } from "../archive/GameList";
import { ChallengeSheet } from "../home/sheets";
import { Download } from "./Download";
import { Nameplate } from "./Nameplate";
import { Ratings } from "./Ratings";

const OUTCOMES = ["wins", "draws", "losses"] as const;
type Step = "challenge" | ConductStep;

function Score({ title, results }: { title: string; results: Results }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <dl class="profile-score">
        {OUTCOMES.map((outcome) => (
          <div key={outcome}>
            <dt class="muted small">{t(`profile.${outcome}`)}</dt>
            <dd>{numberName(results[outcome])}</dd>
          </div>
        ))}
      </dl>
      <div class="profile-bar" aria-hidden="true">
        {OUTCOMES.filter((outcome) => results[outcome] > 0).map((outcome) => (
          <i key={outcome} class={outcome} style={{ flexGrow: String(results[outcome]) }} />
        ))}
      </div>
    </section>
  );
}

/** From the viewer's side. Two who have never met have nothing to show. */
function HeadToHead({ viewer, name }: { viewer: string; name: string }) {
  const { data } = useLoad(
    () => api.get<Results>(url`/api/players/${viewer}/versus/${name}`),
    [viewer],
  );
  if (!data || OUTCOMES.every((outcome) => data[outcome] === 0)) return null;
  return <Score title={t("profile.versus", { name })} results={data} />;
}

function Actions({ profile }: { profile: Profile }) {
  const [step, setStep] = useState<Step | null>(null);
  const [run] = useAction();
  const close = () => setStep(null);
  const open = (next: Step) => run(() => ensurePlayer().then(() => setStep(next)));
  return (
    <>
      {!profile.banned && (
        <Button kind="primary" icon="bolt" onClick={() => setStep("challenge")}>
          {t("profile.challenge")}
        </Button>
      )}
      {!profile.banned && <FollowButton plain player={profile} />}
      {CONDUCT_STEPS.map((each) => (
        <IconButton
          key={each}
          kind="plain"
          {...conductButton(each, profile)}
          onClick={() => open(each)}
        />
      ))}
      {step === "challenge" && <ChallengeSheet name={profile.name} onClose={close} />}
      {step && step !== "challenge" && (
        <ConductSheet step={step} player={profile} onClose={close} />
      )}
    </>
  );
}

function SentChallenge({ challenge }: { challenge: Challenge }) {
  const [run, busy] = useAction();
  return (
    <div class="card profile-nudge profile-sent">
      <p>
        <b>{t("lobby.challenge.to", { name: challenge.opponent.name })}</b>
        <span class="muted small">{termsText([challenge.variant], challenge)}</span>
      </p>
      <Button busy={busy} onClick={() => run(() => dismiss(challenge))}>
        {t("game.withdraw")}
      </Button>
    </div>
  );
}

function Shown({ profile }: { profile: Profile }) {
  const viewer = me.value;
  const own = viewer?.id === profile.id;
  const sent = challenges.value.filter((it) => isMine(it) && it.opponent.id === profile.id);
  const note = (
    <>
      {profile.banned && <span class="badge danger">{t("profile.banned")}</span>}
      {profile.online && <span class="badge accent">{t("profile.online")}</span>}
      {t("profile.joined", { date: dateName(profile.created_at) })}
    </>
  );
  return (
    <div class="page">
      <Nameplate player={profile} note={note}>
        {own ? (
          <Button icon="settings" href="/account">
            {t("account.title")}
          </Button>
        ) : (
          <Actions profile={profile} />
        )}
      </Nameplate>
      {sent.map((challenge) => (
        <SentChallenge key={challenge.id} challenge={challenge} />
      ))}
      <div class="profile-numbers">
        <section class="card stack">
          <h2>{t("profile.ratings")}</h2>
          <Ratings profile={profile} />
        </section>
        <div class="stack">
          <Score title={t("profile.results")} results={profile.results} />
          {viewer && !own && viewer.kind !== "guest" && (
            <HeadToHead viewer={viewer.name} name={profile.name} />
          )}
        </div>
      </div>
      <section class="stack">
        <div class="row spread">
          <h2>{t("profile.played")}</h2>
          <Download path={url`/api/players/${profile.name}/pgn`} file={`${profile.name}.pgn`}>
            {t("profile.download")}
          </Download>
        </div>
        <GameList
          path="/api/games"
          fixed={{ player: profile.name }}
          filters={["opponent", "variant", "result", "rated", "since", "until"]}
          viewer={profile.id}
          empty={<Empty title={t("profile.noGames")} />}
        />
      </section>
    </div>
  );
}

export default function ProfilePage({ name }: { name: string }) {
  const { data, error, reload } = useLoad(() => api.get<Profile>(url`/api/players/${name}`), []);
  useTitle(data?.name ?? name);
  if (isMissing(error))
    return (
      <Empty page icon="user" title={t("profile.unknown")} text={t("profile.unknownText")}>
        <Button href="/leaderboard">{t("nav.leaderboard")}</Button>
      </Empty>
    );
  if (error) return <Failure page error={error} onRetry={reload} />;
  return data ? <Shown profile={data} /> : <Loading />;
}
