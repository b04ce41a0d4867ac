// One notice's card, and the sheet for blocking or reporting its sender.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { PlayerView } from "../net/protocol.gen";
import { lazy } from "../shell/lazy";
import { Dialog, IconButton } from "../ui";

const Conduct = lazy(() => import("./Conduct"));

/** Kept apart from the challenge, which may be withdrawn while a report is being written. */
const unwanted = signal<{ step: "block" | "report"; player: PlayerView } | null>(null);

interface NoticeProps {
  title: string;
  text?: string;
  /** Whoever sent it, who can be blocked or reported from here. */
  sender?: PlayerView;
  children: ComponentChildren;
}

export function Notice({ title, text, sender, children }: NoticeProps) {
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

export function UnwantedSheet() {
  if (!unwanted.value) return null;
  const { step, player } = unwanted.value;
  const close = () => (unwanted.value = null);
  return (
    <Dialog title={t(`report.${step}`, { name: player.name })} onClose={close}>
      <Conduct step={step} player={player} onDone={close} />
    </Dialog>
  );
}
