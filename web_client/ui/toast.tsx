import { computed, signal } from "@preact/signals";
import { createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { errorText } from "../i18n/errors";
import { Icon } from "./Icon";

const TOAST_MS = 4500;
const SPOKEN_KEPT = 4;

const shown = signal<{ id: number; text: string; failed: boolean } | null>(null);
const spoken = signal<{ id: number; text: string }[]>([]);
const openDialogs = signal(0);
let lastId = 0;

/** Where toasts go instead of floating over the page: see NoticePlace. */
export const toastPlace = signal<HTMLElement | null>(null);

/** Whether that place holds a toast now. */
export const toastIsPlaced = computed(
  () => !!shown.value && !!toastPlace.value && !openDialogs.value,
);

/** Has a screen reader say something, after whatever it is saying now. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - SPOKEN_KEPT), { id: ++lastId, text }];
}

/** A short message that leaves by itself. A new one replaces it. */
export function toast(text: string, failed = false): void {
  const id = ++lastId;
  shown.value = { id, text, failed };
  announce(text);
  setTimeout(() => {
    if (shown.peek()?.id === id) shown.value = null;
  }, TOAST_MS);
}

export function toastError(error: unknown): void {
  toast(errorText(error), true);
}

function Toast({ text, failed, floats }: { text: string; failed: boolean; floats?: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  // As a popover it lies above an open dialog.
  useLayoutEffect(() => (floats ? element.current?.showPopover?.() : undefined), []);
  return (
    <div
      ref={element}
      class={failed ? "toast failed" : "toast"}
      popover={floats ? "manual" : undefined}
      aria-hidden="true"
    >
      <Icon name={failed ? "warning" : "info"} />
      <span>{text}</span>
    </div>
  );
}

/** While a modal dialog is open, a toast has to float above it to be seen. */
export function useToastsAbove(): void {
  useLayoutEffect(() => {
    openDialogs.value = openDialogs.peek() + 1;
    return () => {
      openDialogs.value = openDialogs.peek() - 1;
    };
  }, []);
}

/** A modal dialog silences the rest of the page, so each has one of these of its own. */
export function Announcements({ id }: { id?: string }) {
  const since = useRef(id ? 0 : lastId);
  const news = spoken.value.filter((said) => said.id > since.current);
  return (
    <div id={id} class="sr-only" role="log" aria-live="polite">
      {news.map((said) => (
        <p key={said.id}>{said.text}</p>
      ))}
    </div>
  );
}

/** The shell mounts this once. */
export function Messages() {
  const current = shown.value;
  const place = toastIsPlaced.value ? toastPlace.value : null;
  const message = current && (
    <Toast key={current.id} text={current.text} failed={current.failed} floats={!place} />
  );
  return (
    <>
      {place ? createPortal(message, place) : message}
      <Announcements id="announcements" />
    </>
  );
}
