// Runs before the first paint: sets the theme, and starts the downloads that the application
// would otherwise ask for a round trip later.
import { reloadOnce } from "./device/reload";
import { applyLook, languageFor, readSettings } from "./device/stored-settings";

const settings = readSettings();
applyLook(settings);

const game = /^\/game\/([\w-]+)$/.exec(location.pathname)?.[1];
for (const href of [LANGUAGES[languageFor(settings)]?.url, "/api/me", game && `/api/games/${game}`])
  if (href) {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }

// A release, or a dropped link, may come between this page and its script.
addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && reloadOnce(),
  true,
);
