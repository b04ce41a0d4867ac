import { computed, signal } from "@preact/signals";
import { swapsRelease } from "./release";
import { currentVisit, seekPlace } from "./visits";

const address = signal(new URL(location.href));

export const path = computed(() => address.value.pathname);
export const query = computed(() => address.value.searchParams);
export const fragment = computed(() => address.value.hash);

let visit = currentVisit();

/** Goes to a page of this site. A change of query alone keeps the page and its state. */
export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, location.href);
  const leaving = url.pathname !== location.pathname;
  if (leaving && swapsRelease(url.pathname)) {
    location[replace ? "replace" : "assign"](url);
    return;
  }
  visit.scroll_px = scrollY;
  if (!replace && url.href !== location.href) history.pushState(null, "", url);
  else history.replaceState(leaving ? null : history.state, "", url);
  visit = currentVisit();
  address.value = url;
  if (leaving) seekPlace(visit);
}

/** The values of a pattern's `:names` in a path, or null if the path does not fit it. */
export function match(pattern: string, pathname: string): Record<string, string> | null {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(pathname);
  if (!found) return null;
  try {
    const pairs = Object.entries(found.groups ?? {});
    return Object.fromEntries(pairs.map(([name, value]) => [name, decodeURIComponent(value)]));
  } catch {
    return null;
  }
}

/** Makes plain links to the site's pages, and the back button, work without a reload. */
export function followLinks(isPage: (pathname: string) => boolean): void {
  history.scrollRestoration = "manual";
  seekPlace(visit);
  addEventListener("popstate", ({ state }) => {
    // An entry with no state is a link to a #section, to which the browser may have scrolled.
    if (state) visit.scroll_px = scrollY;
    visit = currentVisit();
    address.value = new URL(location.href);
    seekPlace(visit);
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey;
    if (!link || modified || event.altKey || event.defaultPrevented) return;
    if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
    visit.scroll_px = scrollY;
    if (
      !isPage(link.pathname) ||
      (link.hash && link.href.split("#")[0] === location.href.split("#")[0])
    )
      return;
    event.preventDefault();
    navigate(link.href);
  });
}
