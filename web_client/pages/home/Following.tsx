// The players whom one follows, with those who are online first.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { termsText } from "../../i18n/format";
import { challenges, sendChallenge } from "../../lobby/challenges";
import { FollowButton } from "../../lobby/FollowButton";
import { ownState } from "../../lobby/state";
import type { Followed } from "../../net/protocol.gen";
import { Button, IconButton, PlayerName, useAction } from "../../ui";
import { FIRST_DAYS, lastClock, lastDays, prefersRated, variant } from "./choices";
import { hasAccount } from "./fields";

const SHOWN = 5;

function FollowedRow({ player }: { player: Followed }) {
  const [run, busy] = useAction();
  const { id, name, kind, online } = player;
  // A live challenge would lapse before someone who is away could see it.
  const days_per_move = online ? undefined : (lastDays("challenge") ?? FIRST_DAYS);
  const time_control = online ? lastClock("challenge") : null;
  const rated = hasAccount() && prefersRated.value && !!(days_per_move || time_control);
  const terms = { variant: variant.value, time_control, days_per_move, rated };
  return (
    <li>
      <div>
        <span class="home-seat">
          <PlayerName link player={{ id, name, kind }} />
          {online && <span class="badge accent">{t("profile.online")}</span>}
        </span>
        <span class="muted small">{termsText([terms.variant], terms)}</span>
      </div>
      <FollowButton player={player} />
      <IconButton
        kind={online ? "primary" : "plain"}
        icon="bolt"
        label={t("lobby.challenge.someone", { name })}
        busy={busy}
        disabled={challenges.value.some(
          (sent) => sent.opponent.id === id && !sent.days_per_move === online,
        )}
        onClick={() => run(() => sendChallenge({ to: name, ...terms }))}
      />
    </li>
  );
}

export default function Following() {
  const [all, setAll] = useState(false);
  const players = [...(ownState.value?.following ?? [])].sort(
    (a, b) => +b.online - +a.online || a.name.localeCompare(b.name),
  );
  const shown = all ? players : players.filter(({ online }, rank) => online || rank < SHOWN);
  return (
    <section class="card home-panel">
      <h2>{t("lobby.following.title")}</h2>
      <ul class="home-list">
        {shown.map((player) => (
          <FollowedRow key={player.id} player={player} />
        ))}
      </ul>
      {shown.length < players.length && (
        <Button onClick={() => setAll(true)}>
          {t("lobby.following.all", { count: players.length })}
        </Button>
      )}
    </section>
  );
}
