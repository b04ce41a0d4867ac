// What the client may use though one of the oldest browsers lacks it, and why that does no harm.

export const OPTIONAL_LANGUAGE = [
  // device/old-browsers.ts supplies these.
  "ArrayPrototypeAt",
  "StringPrototypeAt",
  // Preact's signals only label a function with it.
  "SymbolDispose",
];

/** Each is used only where it exists. */
export const OPTIONAL_WEB_APIS = ["navigator.setAppBadge", "navigator.wakeLock"];

/** A page without these is less polished, but can still be read and used. */
export const OPTIONAL_STYLES = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  // Only for fine spacing. A browser without it drops the whole rule, other selectors included.
  "selectors.has",
];
