// Where notices stand: in the start screen's list, or folded into the header.
import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { path } from "../shell/router";
import { useInView } from "../ui";

const list = signal<HTMLElement | null>(null);

/** The start screen's place for notices in full. Other pages have only the header's button. */
export function NoticeList() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.value = element.current;
    return () => (list.value = null);
  }, []);
  return <div ref={element} class="notice-list" />;
}

interface Props {
  folded: ComponentChildren;
  children: ComponentChildren;
}

function OnThisPage({ folded, children }: Props) {
  const [section, slot] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const listInView = useInView(section, 0.9, list.value !== null);
  const headerInView = useInView(slot, 0.5, true);
  const listed = (
    <section ref={section} class="notices" aria-label={t("lobby.notices")}>
      {children}
    </section>
  );
  return (
    <div ref={slot} class={headerInView ? "header-notices" : "header-notices scrolled"}>
      {list.value && createPortal(listed, list.value)}
      {!listInView && <div class="waiting-pill">{folded}</div>}
    </div>
  );
}

/** `folded` is in the header unless all of `children` can be seen in the page's list. */
export function Placed(props: Props) {
  return <OnThisPage key={`${path.value} ${!list.value}`} {...props} />;
}
