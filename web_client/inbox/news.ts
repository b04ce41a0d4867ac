// What waits for the player, drawn from their state: unread notifications, and slow games.
import { computed, effect, signal } from "@preact/signals";
import { clearOnSignOut } from "../device/personal";
import { language } from "../i18n";
import { ownState } from "../lobby/state";
import { api } from "../net/http";
import type { InboxItem } from "../net/protocol.gen";
import { me } from "../net/session";
import { socket } from "../net/socket";
import { match, navigate, path } from "../shell/router";
import { titleCount } from "../shell/title";
import { pushChoice } from "./push-choice";

export const unread = computed(() => ownState.value?.notifications ?? []);

/** The slow games in which it is the player's turn, the nearest deadline first. */
export const waitingGames = computed(() =>
  (ownState.value?.games ?? [])
    .filter((game) => game.your_turn && game.move_by)
    .sort((a, b) => Date.parse(a.move_by ?? "") - Date.parse(b.move_by ?? "")),
);

const hidden = signal(document.hidden);
const marking = new Set<string>();

export async function markRead(items: InboxItem[]): Promise<void> {
  const ids = items.map(({ id }) => id).filter((id) => !marking.has(id));
  if (!ids.length) return;
  for (const id of ids) marking.add(id);
  try {
    await api.post("/api/me/notifications/read", { ids });
  } finally {
    for (const id of ids) marking.delete(id);
  }
}

/** A failure here is made good by the next state, which comes after any reconnection. */
const ignore = () => undefined;

function showCount(): void {
  const count = waitingGames.value.length;
  titleCount.value = count;
  // Until the state has come, the icon keeps the count that the last push gave it.
  if (ownState.value) navigator.setAppBadge?.(count).catch(ignore);
}

function readWhatIsInSight(): void {
  if (hidden.value || path.value === "/") return;
  markRead(unread.value.filter((item) => item.path === path.value)).catch(ignore);
}

/** A hidden page still watches its game, which would keep that game's news from being pushed. */
function reportAbsence(): void {
  const away = computed(
    () => (hidden.value && me.value && match("/game/:id", path.value)?.id) || null,
  );
  const send = () => socket.send({ type: "away", ref: "away", game: away.peek() });
  let reported: string | null = null;
  socket.whenOpen(() => away.peek() && send());
  away.subscribe((game) => {
    if (game !== reported) send();
    reported = game;
  });
}

export function followNews(): void {
  document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));
  effect(showCount);
  effect(readWhatIsInSight);
  reportAbsence();
  // The service worker says that a notification was tapped.
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data?.open) navigate(data.open);
  });
  const device = () => (pushChoice.peek()?.on ? import("./push") : null);
  clearOnSignOut(() => {
    device()
      ?.then((push) => push.leave())
      .catch(ignore);
    pushChoice.value = null;
  });
  effect(() => {
    if (me.value !== undefined && language.value)
      device()
        ?.then((push) => push.renew())
        .catch(ignore);
  });
  effect(() => {
    const page = path.value;
    if (!hidden.value)
      device()
        ?.then((push) => push.closeShown(page))
        .catch(ignore);
  });
}
