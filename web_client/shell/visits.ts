// What Back needs in order to show a page as it was left. A visit is one entry in the history.
import { clearOnSignOut } from "../device/personal";

const MAX_VISITS = 30;
/** How long a page may take to grow tall enough, and how long it may go on shifting after that. */
const PATIENCE_MS = 20_000;
const SETTLING_MS = 1000;
const OWN_SCROLLING = ["wheel", "touchstart", "pointerdown", "keydown"];

interface Visit {
  scroll_px?: number;
  /** Whatever the page wants again on a return, such as the later pages of a list. */
  kept: Map<string, unknown>;
}

const visits = new Map<number, Visit>();
clearOnSignOut(() => visits.clear());
let stopSeeking = () => {};

/** The visit on show, which is new unless the history's entry has been shown since the page load. */
export function currentVisit(): Visit {
  const id: number = history.state?.visit ?? Math.random();
  if (history.state?.visit !== id) history.replaceState({ visit: id }, "");
  const visit = visits.get(id) ?? { kept: new Map() };
  // Setting it afresh puts it last, so the first is the one that has been away the longest.
  visits.delete(id);
  visits.set(id, visit);
  for (const old of visits.keys()) if (visits.size > MAX_VISITS) visits.delete(old);
  return visit;
}

/** Scrolls to the place, or the address's #section, or the top, and says whether it got there. */
function scrollToPlace(scroll_px: number | undefined): boolean {
  const section = scroll_px === undefined && document.getElementById(location.hash.slice(1));
  if (section) section.scrollIntoView({ behavior: "instant" });
  else scrollTo({ top: scroll_px ?? 0, behavior: "instant" });
  return scroll_px === undefined ? Boolean(section) : Math.abs(scrollY - scroll_px) < 1;
}

/**
 * Goes to where a visit was left. A page's code and data come later than its address, so this
 * tries again as the page grows, until the reader scrolls or goes elsewhere.
 */
export function seekPlace({ scroll_px }: Visit): void {
  stopSeeking();
  scrollToPlace(scroll_px);
  if (!scroll_px && !location.hash.match(/^#[\w-]+$/)) return;
  let timer = setTimeout(stop, PATIENCE_MS);
  const growth = new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(stop, scrollToPlace(scroll_px) ? SETTLING_MS : PATIENCE_MS);
  });
  function stop(): void {
    clearTimeout(timer);
    growth.disconnect();
    for (const type of OWN_SCROLLING) removeEventListener(type, stop);
  }
  growth.observe(document.body);
  for (const type of OWN_SCROLLING) addEventListener(type, stop, { passive: true });
  stopSeeking = stop;
}
