import { t } from "../../i18n";
import { obstacle, setMuted, siteKey, turnOff, turnOn } from "../../inbox/push";
import { pushChoice } from "../../inbox/push-choice";
import type { InboxItem } from "../../net/protocol.gen";
import { Button, Icon, Switch, useAction, useLoad } from "../../ui";

/** In the order of their switches. The type makes a new kind ask for its place here. */
const KINDS = Object.keys({
  your_turn: 0,
  time_low: 0,
  offer: 0,
  challenge: 0,
  game_started: 0,
  game_ended: 0,
  tournament: 0,
} satisfies Record<InboxItem["kind"], 0>) as InboxItem["kind"][];

function Kinds({ pushKey }: { pushKey: string }) {
  const [run, busy] = useAction();
  return (
    <details class="card inbox-push">
      <summary>
        <Icon name="bell" />
        <span>{t("inbox.push.on")}</span>
        <Icon name="next" />
      </summary>
      {KINDS.map((kind) => (
        <Switch
          key={kind}
          label={t(`inbox.push.kinds.${kind}`)}
          checked={!pushChoice.value?.muted.includes(kind)}
          disabled={busy}
          onChange={(on) => run(() => setMuted(pushKey, kind, !on))}
        />
      ))}
      <Button busy={busy} onClick={() => run(turnOff)}>
        {t("inbox.push.turnOff")}
      </Button>
    </details>
  );
}

/** The explanation always stands before the tap that makes the browser ask. */
export function PushSettings() {
  const key = useLoad(siteKey, []).data;
  const [run, busy] = useAction();
  const problem = obstacle();
  if (!key) return null;
  if (!problem && pushChoice.value?.on) return <Kinds pushKey={key} />;
  return (
    <section class="card stack inbox-push">
      <h2>{t("inbox.push.title")}</h2>
      <p class="muted">{t(`inbox.push.${problem ?? "why"}`)}</p>
      {!problem && (
        <Button kind="primary" icon="bell" busy={busy} onClick={() => run(() => turnOn(key))}>
          {t("inbox.push.turnOn")}
        </Button>
      )}
    </section>
  );
}
