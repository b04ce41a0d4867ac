// Games on this device. The rest of the site comes here through net/offline.
import { effect } from "@preact/signals";
import { remember } from "../device/storage";
import { localGames } from "../net/local-games";
import { forgetGame, loadGames, savedGames } from "./store";
import { keepUploading } from "./uploads";
import { summaryOf } from "./views";

export { prepareComputer } from "../computer";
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

/** The others exist nowhere else, and name no player, so they stay with the device. */
export function forgetUploaded(): void {
  for (const { key, uploaded } of Object.values(savedGames.peek()))
    if (uploaded) void forgetGame(key);
}

/** Resolves when the stored games have been read. From then on, finished ones are uploaded. */
export function started(): Promise<void> {
  starting ??= loadGames().then(() => {
    effect(share);
    keepUploading();
  });
  return starting;
}
