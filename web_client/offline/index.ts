// Games on this device. The rest of the site comes here through net/offline.
import { effect } from "@preact/signals";
import { remember } from "../device/storage";
import { localGames } from "../net/local-games";
import { owner } from "../net/session";
import { holdRelease } from "../shell/release";
import { forgetGames, loadGames, savedGames, saveGame, storageTrouble } from "./store";
import { keepUploading } from "./uploads";
import { summaryOf } from "./views";

export { prepareComputer } from "../computer";
export { keepNetworks } from "../computer/load-networks";
export { goOnHere, startHere } from "./starting";

let starting: Promise<void> | undefined;

function share(): void {
  const all = Object.values(savedGames.value);
  remember(
    "hasOfflineGames",
    all.some(({ uploaded }) => !uploaded),
  );
  localGames.value = all
    .filter(({ ending }) => !ending)
    .sort((a, b) => b.started_at.localeCompare(a.started_at))
    .map((game) => ({ ...summaryOf(game), continues: game.continues?.game }));
}

/** A visitor's games pass to the account that signs in, as a guest's do on the server. */
function adopt(): void {
  if (!owner.value) return;
  for (const game of Object.values(savedGames.value)) if (!game.owner) void saveGame(game);
}

/** For signing out. The others exist nowhere else, so they stay for their owner's return. */
export const forgetUploaded = () => forgetGames(({ uploaded }) => !!uploaded);

/** For a deleted account, or a deleted guest, whose games have no owner. */
export const forgetOwnedBy = (id: string) => forgetGames((game) => (game.owner ?? id) === id);

/** Loading a new release would lose the games that are only in memory. */
function holdWhileUnstored() {
  const waiting = Object.values(savedGames.value).some(({ uploaded }) => !uploaded);
  return waiting && storageTrouble.value ? holdRelease() : undefined;
}

/** Resolves when the stored games have been read. From then on, finished ones are uploaded. */
export function started(): Promise<void> {
  starting ??= loadGames().then(() => {
    effect(adopt);
    effect(share);
    effect(holdWhileUnstored);
    keepUploading();
  });
  return starting;
}
