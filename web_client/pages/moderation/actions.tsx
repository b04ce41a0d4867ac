// A player's standing, and the buttons that change it. Each asks for a reason first.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { dayAndTime } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { Standing } from "../../net/protocol.gen";
import { Button, Dialog, playerName, Select, toast } from "../../ui";
import { Form } from "../account/Form";
import { ReasonField } from "./parts";

const MUTE_DAYS = [1, 7, 30, 365];

interface ActionProps {
  action: "mute" | "unmute" | "ban" | "unban" | "close" | "revoke";
  /** The address of the player, report or invitation. */
  target: string;
  name: string;
  onDone: () => void;
}

export function Action({ action, target, name, onDone }: ActionProps) {
  const [asking, setAsking] = useState(false);
  const [days, setDays] = useState(7);
  const label = t(`moderation.actions.${action}`);

  async function send({ reason }: Record<string, string>): Promise<void> {
    await api.post(`${target}/${action}`, action === "mute" ? { reason, days } : { reason });
    setAsking(false);
    toast(t(`moderation.done.${action}`, { name }));
    onDone();
  }

  return (
    <>
      <Button kind={action === "close" ? "primary" : "plain"} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={`${label}: ${name}`} onClose={() => setAsking(false)}>
          <Form action={label} kind={action === "ban" ? "danger" : "primary"} onSubmit={send}>
            {action === "ban" && <p>{t("moderation.banText")}</p>}
            {action === "mute" && (
              <Select
                label={t("moderation.howLong")}
                value={days}
                options={MUTE_DAYS.map((count) => ({
                  value: count,
                  label: t("time.days", { count }),
                }))}
                onChange={setDays}
              />
            )}
            <ReasonField required={action !== "revoke"} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function Badges({ standing: { banned, muted_until, moderator } }: { standing: Standing }) {
  return (
    <>
      {moderator && <span class="badge accent">{t("moderation.moderator")}</span>}
      {banned && <span class="badge danger">{t("profile.banned")}</span>}
      {muted_until && (
        <span class="badge gold">
          {t("moderation.mutedUntil", { time: dayAndTime(muted_until) })}
        </span>
      )}
    </>
  );
}

export function Sanctions(props: {
  standing: Standing;
  onDone: () => void;
  children?: ComponentChildren;
}) {
  const { player, banned, muted_until, moderator } = props.standing;
  const target = url`/api/moderation/players/${player.id}`;
  const shared = { target, name: playerName(player), onDone: props.onDone };
  return (
    <div class="moderation-actions">
      {!moderator && player.kind !== "deleted" && (
        <>
          <Action action={muted_until ? "unmute" : "mute"} {...shared} />
          <Action action={banned ? "unban" : "ban"} {...shared} />
        </>
      )}
      {props.children}
    </div>
  );
}
