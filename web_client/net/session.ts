// Who is here. The cookie is the session; this is only what the page knows of it.
import { signal } from "@preact/signals";
import { clearPersonal } from "../device/personal";
import { recall, remember } from "../device/storage";
import { api, checkOnline } from "./http";
import type { Me, PlayerView, SignedIn } from "./protocol.gen";
import { socket } from "./socket";

/** Undefined until the server has said, and null for a visitor with no session. */
export const me = signal<PlayerView | null | undefined>(undefined);

/** The id of the account that was last seen here and has not signed out. It is known offline too. */
export const owner = signal(recall("owner") as string | null);

let asking: Promise<void> | null = null;
let creating: Promise<PlayerView> | null = null;

/** Call after anything that changes the cookie: signing in, out or up. */
export function setMe(player: PlayerView | null): void {
  me.value = player;
  socket.restart();
  // Other tabs share the cookie, and hear of this write.
  remember("session", Date.now());
}

/** Asks the server who is here. */
export function refreshMe(): Promise<void> {
  const before = me.peek();
  asking ??= api
    .get<Me>("/api/me")
    .then(({ player }) => {
      if (me.peek() !== before || JSON.stringify(player) === JSON.stringify(before)) return;
      me.value = player;
      if (before !== undefined && before?.id !== player?.id) socket.restart();
    })
    .finally(() => {
      asking = null;
    });
  return asking;
}

type NewGuest = () => Promise<{ player: PlayerView }>;

async function createGuest(ask: NewGuest): Promise<PlayerView> {
  const { player } = await ask();
  setMe(player);
  return player;
}

/**
 * The player who is here, made as a guest if there is none. Await it before acting as one.
 * `newGuest` is the request that makes the guest, for a caller that can do more in the same one.
 */
export async function ensurePlayer(
  newGuest: NewGuest = () => api.post<SignedIn>("/api/guests"),
): Promise<PlayerView> {
  if (me.peek() === undefined) {
    checkOnline();
    await refreshMe();
  }
  const player = me.peek();
  if (player) return player;
  creating ??= createGuest(newGuest).finally(() => {
    creating = null;
  });
  return creating;
}

/**
 * Clears the device when its account is signed out, even from elsewhere while no page was open.
 * What a guest has kept stays, since it passes to the account that they sign in to.
 */
function followOwner(): void {
  let last = owner.peek();
  me.subscribe((player) => {
    if (player === undefined) return;
    if (last && last !== player?.id) clearPersonal();
    last = player && player.kind !== "guest" ? player.id : null;
    owner.value = last;
    remember("owner", last);
  });
  // A tab that cannot reach the server learns of it from the others.
  addEventListener("storage", ({ key }) => {
    if (key === "jare.owner") owner.value = recall("owner") as string | null;
  });
}

export function followSession(): void {
  followOwner();
  // A failure needs no answer here: the socket shows the outage, and asks again after it.
  const refresh = () => void refreshMe().catch(() => undefined);
  refresh();
  // Revoking a session closes its sockets, so a mended one may belong to nobody.
  socket.whenMended(refresh);
  socket.on("pong", () => me.peek() === undefined && refresh());
  addEventListener("storage", (event) => event.key === "jare.session" && refresh());
}
