// What this device's owner has chosen about pushes. It is null until they have chosen.
import { signal } from "@preact/signals";
import { recall, remember } from "../device/storage";
import type { InboxItem } from "../net/protocol.gen";

export interface PushChoice {
  on: boolean;
  muted: InboxItem["kind"][];
}

function stored(): PushChoice | null {
  const choice = recall("push") as PushChoice | null;
  return Array.isArray(choice?.muted) ? choice : null;
}

export const pushChoice = signal(stored());

export function choosePush(choice: PushChoice | null): void {
  pushChoice.value = choice;
  remember("push", choice);
}

// Another tab would otherwise renew the subscription with what was chosen before.
addEventListener("storage", ({ key }) => {
  if (key === "jare.push") pushChoice.value = stored();
});
