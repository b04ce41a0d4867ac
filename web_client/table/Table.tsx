import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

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
  /** Everything else: below the fold on a phone, and beside the board on a wide screen. */
  children?: ComponentChildren;
}

/** A page around one board, in which all but the children fit the screen without scrolling. */
export function Table({ title, board, top, bottom, status, controls, children }: Props) {
  // On a phone held sideways the header makes way for the board.
  useLayoutEffect(() => {
    document.body.classList.add("at-table");
    return () => document.body.classList.remove("at-table");
  }, []);
  return (
    <div class="table">
      <h1 class="sr-only">{title}</h1>
      <div class="table-top">{top}</div>
      <div class="table-board">{board}</div>
      <div class="table-bottom">{bottom}</div>
      <div class="table-status">{status}</div>
      <div class="table-controls">{controls}</div>
      <div class="table-rest">{children}</div>
    </div>
  );
}
