// Runs before the first paint: sets the theme, and starts the downloads that the application
// would otherwise ask for a round trip later.
import "./device/old-browsers";
import { beginFetching } from "./device/head-start";
import { reloadOnce } from "./device/reload";
import { applyLook, languageFor, readSettings } from "./device/stored-settings";

const settings = readSettings();
applyLook(settings);

const game = /^\/game\/([\w-]+)$/.exec(location.pathname)?.[1];
const wanted = [LANGUAGES[languageFor(settings)]?.url, "/api/me", game && `/api/games/${game}`];
beginFetching(wanted.filter((url): url is string => Boolean(url)));

// A release, or a dropped link, may come between this page and its script.
addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && reloadOnce(),
  true,
);
