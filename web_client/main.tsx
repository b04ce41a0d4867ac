import "./styles/tokens.css";
import "./styles/base.css";
import "./ui";
import { computed } from "@preact/signals";
import { render } from "preact";
import { followSettings, settings } from "./device/settings";
import { unlockSoundOnTouch } from "./device/sound";
import { languageFor } from "./device/stored-settings";
import { loadLanguage, t } from "./i18n";
import { errorText } from "./i18n/errors";
import { followNews } from "./inbox/news";
import { prepareOfflinePlay } from "./net/offline";
import { followSession } from "./net/session";
import { socket } from "./net/socket";
import { sendUnsentMoves } from "./net/unsent-moves";
import { sendWaitingPuzzleResults } from "./pages/puzzles/waiting";
import { App } from "./shell/App";
import { installForOffline, reloadIfStale, watchForReleases } from "./shell/release";
import { followLinks } from "./shell/router";
import { findPage } from "./shell/routes";
import { followTitle } from "./shell/title";
import { toastError } from "./ui/toast";

const LANGUAGE_RETRY_MS = 2000;

const chosenLanguage = computed(() => languageFor(settings.value));
let shown = false;

/** Nothing can be said without a language, not even that it failed to load, so keep trying. */
async function showInChosenLanguage(): Promise<void> {
  try {
    await loadLanguage(chosenLanguage.peek());
  } catch {
    if (!(await reloadIfStale())) setTimeout(showInChosenLanguage, LANGUAGE_RETRY_MS);
    return;
  }
  render(<App />, document.getElementById("app") as HTMLElement);
  // Only now could a refusal be told.
  if (!shown)
    sendUnsentMoves((move, error) =>
      toastError(`${t("game.slow.late", { move })} ${errorText(error)}`),
    );
  shown = true;
}

socket.start();
// A request with a `ref` has an owner that shows its refusal.
socket.on("error", (error) => error.ref == null && toastError(error));
followSession();
followSettings();
followTitle();
followNews();
followLinks((pathname) => findPage(pathname) !== null);
unlockSoundOnTouch();
watchForReleases();
installForOffline();
prepareOfflinePlay();
sendWaitingPuzzleResults();
chosenLanguage.subscribe(() => void showInChosenLanguage());
