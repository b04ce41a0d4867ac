// Runs before the first paint: sets the theme, and starts the downloads that the application
// would otherwise ask for a round trip later.
import { applyLook, languageFor, readSettings } from "./device/stored-settings";

function preload(attributes: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement("link"), attributes));
}

const settings = readSettings();
applyLook(settings);
const href = LANGUAGES[languageFor(settings)]?.url;
preload({ rel: "preload", as: "fetch", crossOrigin: "anonymous", href });
if (location.pathname === "/")
  for (const script of HOME_SCRIPTS) preload({ rel: "modulepreload", href: script });
