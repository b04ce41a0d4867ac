// The player's slow seeks, and the slow challenges whose notices they have put away.
import { t } from "../../i18n";
import { dateName, termsText } from "../../i18n/format";
import { accept, dismiss, isMine } from "../../lobby/challenges";
import { putOffChallenges } from "../../lobby/put-off";
import { withdrawSlowSeek } from "../../lobby/slow-seeks";
import { ownState } from "../../lobby/state";
import { openGame } from "../../net/games";
import type { Challenge, SlowSeek } from "../../net/protocol.gen";
import { Button, IconButton, useAction } from "../../ui";

function SeekRow({ seek }: { seek: SlowSeek }) {
  const [run, busy] = useAction();
  return (
    <li>
      <div>
        <b>{t("lobby.slowSeek.until", { date: dateName(seek.expires_at) })}</b>
        <span class="muted small">{termsText(seek.variants, seek)}</span>
      </div>
      <Button busy={busy} onClick={() => run(() => withdrawSlowSeek(seek))}>
        {t("game.withdraw")}
      </Button>
    </li>
  );
}

function ChallengeRow({ challenge }: { challenge: Challenge }) {
  const [run, busy] = useAction();
  const mine = isMine(challenge);
  const { name } = mine ? challenge.opponent : challenge.challenger;
  const refuse = () => run(() => dismiss(challenge));
  const agree = () => run(() => accept(challenge).then(openGame));
  return (
    <li>
      <div>
        <b>{t(`lobby.challenge.${mine ? "to" : "from"}`, { name })}</b>
        <span class="muted small">{termsText([challenge.variant], challenge)}</span>
      </div>
      {!mine && <IconButton icon="close" label={t("common.decline")} onClick={refuse} />}
      <Button kind={mine ? "plain" : "primary"} busy={busy} onClick={mine ? refuse : agree}>
        {t(mine ? "game.withdraw" : "common.accept")}
      </Button>
    </li>
  );
}

export default function Standing() {
  return (
    <section class="card home-panel">
      <h2>{t("lobby.slowSeek.standing")}</h2>
      <ul class="home-list">
        {putOffChallenges.value.map((challenge) => (
          <ChallengeRow key={challenge.id} challenge={challenge} />
        ))}
        {ownState.value?.slow_seeks.map((seek) => (
          <SeekRow key={seek.id} seek={seek} />
        ))}
      </ul>
    </section>
  );
}
