import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { club } from "../device/club";

const pageTitle = signal("");
const alerts = signal<{ text: string }[]>([]);
/** How many games wait for the player. It leads the title on every page. */
export const titleCount = signal(0);

/** Names the page in the browser's tab. */
export function useTitle(title: string): void {
  useEffect(() => {
    pageTitle.value = title;
    return () => {
      pageTitle.value = "";
    };
  }, [title]);
}

/** Puts words such as "Your turn" at the front of the tab's title, while they are not null. */
export function useTitleAlert(text: string | null): void {
  useEffect(() => {
    if (!text) return undefined;
    const alert = { text };
    alerts.value = [...alerts.peek(), alert];
    return () => {
      alerts.value = alerts.peek().filter((other) => other !== alert);
    };
  }, [text]);
}

export function followTitle(): void {
  effect(() => {
    const parts = [alerts.value.at(-1)?.text, pageTitle.value, club.name];
    const count = titleCount.value ? `(${titleCount.value}) ` : "";
    document.title = count + parts.filter(Boolean).join(" · ");
  });
}
