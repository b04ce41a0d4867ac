// A page on which nothing may be covered, such as a live game, keeps one place for outside news.
import "./notice-place.css";
import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { useInView } from "./hooks";
import { Icon } from "./Icon";
import { toastPlace } from "./toast";

/** Null on a page that has no such place, where notices go in the header. */
export const noticePlace = signal<HTMLElement | null>(null);

/**
 * The page's style sheet gives it a position, and a size that its contents never change. It has the
 * class "scrolled" once the top of the page is off the screen, so that it can be given another.
 */
export function NoticePlace() {
  const pageTop = useRef<HTMLDivElement>(null);
  const atTop = useInView(pageTop, 0.9);
  const element = useRef<HTMLDivElement>(null);
  const inView = useInView(element, 0.9);
  useLayoutEffect(() => {
    noticePlace.value = element.current;
    toastPlace.value = inView ? element.current : null;
  }, [inView]);
  useLayoutEffect(
    () => () => {
      noticePlace.value = toastPlace.value = null;
    },
    [],
  );
  return (
    <>
      <div ref={pageTop} class="page-top" />
      <div ref={element} class={atTop ? "notice-place" : "notice-place scrolled"} />
    </>
  );
}

/** Shows something small, at most 44 px high, in the page's place for notices if it has one. */
export function InNoticePlace({ children }: { children: ComponentChildren }) {
  return noticePlace.value ? createPortal(children, noticePlace.value) : children;
}

interface Props {
  /** The few words on the button. */
  summary: string;
  count: number;
  /** The heading of the sheet. */
  title: string;
  children: ComponentChildren;
}

/** Folds any number of notices into one button in the place, which opens them in a sheet. */
export function FoldedNotices({ summary, count, title, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <InNoticePlace>
        <button
          type="button"
          class="folded-notices"
          aria-label={summary}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          {count > 1 ? <b>{count}</b> : <Icon name="bolt" />}
          <span>{summary}</span>
        </button>
      </InNoticePlace>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
