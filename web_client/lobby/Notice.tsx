// One notice's card, and the sheet for blocking or reporting its sender.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { PlayerView } from "../net/protocol.gen";
import { IconButton } from "../ui";
import { CONDUCT_STEPS, ConductSheet, type ConductStep, conductButton } from "./ConductSheet";

/** Kept apart from the challenge, which may be withdrawn while a report is being written. */
const unwanted = signal<{ step: ConductStep; player: PlayerView } | null>(null);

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
          CONDUCT_STEPS.map((step) => (
            <IconButton
              key={step}
              {...conductButton(step, sender)}
              onClick={() => (unwanted.value = { step, player: sender })}
            />
          ))}
      </div>
      <div class="button-pair">{children}</div>
    </div>
  );
}

export function UnwantedSheet() {
  return (
    unwanted.value && <ConductSheet {...unwanted.value} onClose={() => (unwanted.value = null)} />
  );
}
