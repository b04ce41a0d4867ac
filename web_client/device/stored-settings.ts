// Settings as plain data, apart from signals, so that the boot script stays tiny.
import { club } from "./club";
import { recall } from "./storage";

export const THEMES = ["auto", "light", "dark"] as const;
export const BOARD_THEMES = ["sand", "wood", "slate"] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  board: (typeof BOARD_THEMES)[number];
  /** Empty until chosen: the club's language decides, or else the browser's. */
  language: string;
  sound: boolean;
  vibration: boolean;
  coordinates: boolean;
  premoves: boolean;
  /** These two apply to slow games only. */
  confirmMoves: boolean;
  goToNextGame: boolean;
}

const DEFAULTS: Settings = {
  theme: "auto",
  board: "sand",
  language: "",
  sound: true,
  vibration: true,
  coordinates: true,
  premoves: true,
  confirmMoves: true,
  goToNextGame: true,
};

export function readSettings(): Settings {
  const settings = { ...DEFAULTS, ...(recall("settings") as Partial<Settings> | null) };
  if (!THEMES.includes(settings.theme)) settings.theme = DEFAULTS.theme;
  if (!BOARD_THEMES.includes(settings.board)) settings.board = DEFAULTS.board;
  return settings;
}

export function languageFor(settings: Settings): string {
  const wanted = [
    settings.language,
    club.language,
    ...navigator.languages.flatMap((l) => [l, l.split("-")[0]]),
  ];
  return wanted.find((code) => code && Object.keys(LANGUAGES).includes(code)) ?? "en";
}

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export function applyLook({ theme, board }: Settings): void {
  const dark = theme === "auto" ? darkScheme.matches : theme === "dark";
  Object.assign(document.documentElement.dataset, { theme: dark ? "dark" : "light", board });
  const bar = document.querySelector('meta[name="theme-color"]');
  bar?.setAttribute("content", dark ? "#181410" : "#f4ebdc");
}
