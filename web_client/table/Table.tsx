import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { NoticePlace, useMedia } from "../ui";

/** How many columns of full height a table has room for, by the queries in layout.css. */
export function useColumns(): 1 | 2 | 3 {
  const from = (width_px: number) =>
    `(min-aspect-ratio: 6 / 5) and (min-width: ${width_px}px) and (min-height: 600px)`;
  const [two, three] = [useMedia(from(900)), useMedia(from(1200))];
  return three ? 3 : two ? 2 : 1;
}

interface Props {
  /** The page's heading, for screen readers. */
  title: string;
  board: ComponentChildren;
  /** The PlayerBars above and below the board. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  /** The badges and the Prompt. */
  status?: ComponentChildren;
  /** One row of buttons. */
  controls?: ComponentChildren;
  /** Has a column of its own where there is room for three, and else goes before the children. */
  aside?: ComponentChildren;
  /**
   * Keeps a place for toasts and notices, so that they cover nothing: in the header of an upright
   * phone, or else over the first 44 px of the children, which must then hold no control.
   */
  uncovered?: boolean;
  /** Everything else: below the fold on a phone, and beside the board on a wide screen. */
  children?: ComponentChildren;
}

/** A page around one board, in which all but the children fit the screen without scrolling. */
export function Table(props: Props) {
  const { title, board, top, bottom, status, controls, aside, uncovered, children } = props;
  const apart = useColumns() === 3 && Boolean(aside);
  // On a phone held sideways the header makes way for the board.
  useLayoutEffect(() => {
    const classes = uncovered ? ["at-table", "uncovered"] : ["at-table"];
    document.body.classList.add(...classes);
    return () => document.body.classList.remove(...classes);
  }, []);
  return (
    <div class={apart ? "table with-aside" : "table"}>
      <h1 class="sr-only">{title}</h1>
      <div class="table-top">{top}</div>
      <div class="table-board">{board}</div>
      <div class="table-bottom">{bottom}</div>
      <div class="table-status">{status}</div>
      <div class="table-controls">{controls}</div>
      {uncovered && <NoticePlace />}
      <div class="table-rest">
        {!apart && aside}
        {children}
      </div>
      {apart && <div class="table-aside">{aside}</div>}
    </div>
  );
}
