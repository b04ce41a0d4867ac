// Blocking and reporting an opponent or a challenger.
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api, url } from "../net/http";
import type { NewReport, Players, PlayerView } from "../net/protocol.gen";
import { Button, Failure, Field, Loading, Select, toast, useAction, useLoad } from "../ui";

const REASONS = ["abuse", "cheating", "stalling", "name", "other"] as const;

interface Props {
  player: PlayerView;
  game?: string;
  onDone: () => void;
}

function Block({ player, onDone }: Props) {
  const [run, busy] = useAction();
  const blocks = useLoad(() => api.get<Players>("/api/me/blocks"), []);
  if (blocks.error) return <Failure error={blocks.error} onRetry={blocks.reload} />;
  if (!blocks.data) return <Loading />;
  const blocked = blocks.data.players.some(({ id }) => id === player.id);
  const values = { name: player.name };

  async function change(): Promise<void> {
    await api[blocked ? "delete" : "put"](url`/api/me/blocks/${player.id}`);
    onDone();
    toast(t(blocked ? "report.unblocked" : "report.blocked", values));
  }

  return (
    <>
      <p>{t(blocked ? "report.blocked" : "report.blockText", values)}</p>
      <Button kind={blocked ? "plain" : "danger"} busy={busy} onClick={() => run(change)}>
        {t(blocked ? "report.unblockAction" : "report.blockAction")}
      </Button>
    </>
  );
}

function Report({ player, game, onDone }: Props) {
  const [run, busy] = useAction();
  const [reason, setReason] = useState<NewReport["reason"]>("abuse");
  const [text, setText] = useState("");

  async function send(): Promise<void> {
    await api.post("/api/reports", { player: player.id, game, reason, text } satisfies NewReport);
    onDone();
    toast(t("report.sent"));
  }

  return (
    <>
      <Select
        label={t("report.reason")}
        value={reason}
        options={REASONS.map((value) => ({ value, label: t(`report.reasons.${value}`) }))}
        onChange={setReason}
      />
      <Field label={t("report.details")}>
        <textarea
          rows={3}
          maxLength={1000}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Button kind="primary" busy={busy} onClick={() => run(send)}>
        {t("report.send")}
      </Button>
    </>
  );
}

export default function Conduct({ step, ...props }: Props & { step: "block" | "report" }) {
  return step === "block" ? <Block {...props} /> : <Report {...props} />;
}
