import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { Side } from "../net/protocol.gen";

interface ListedMove {
  move: string;
  side: Side;
  /** Shown after the move, such as "??". */
  note?: ComponentChildren;
}

/** White's and Black's moves by index, with a gap where one side moved twice. */
function pairs(moves: readonly ListedMove[]): Partial<Record<Side, number>>[] {
  const rows: Partial<Record<Side, number>>[] = [];
  moves.forEach(({ side }, index) => {
    const row = rows.at(-1);
    if (side === "black" && row && row.black === undefined) row.black = index;
    else rows.push({ [side]: index });
  });
  return rows;
}

interface Props {
  moves: readonly ListedMove[];
  /** How many moves have been played in the position on show; all, if left out. */
  current?: number;
  /** Gets the same kind of number. Without it the moves are not buttons. */
  onSelect?: (played: number) => void;
}

export function MoveList({ moves, current = moves.length, onSelect }: Props) {
  const box = useRef<HTMLElement>(null);
  // scrollIntoView would move the page as well, and the board out of sight.
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return undefined;
    const move = list.querySelector<HTMLElement>('[aria-current="true"]');
    // It reports at the start, and again when an offer takes some of the list's room.
    const observer = new ResizeObserver(() => {
      list.scrollTop = move ? move.offsetTop - list.clientHeight / 2 + 22 : 0;
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [current, moves.length]);

  function cell(index: number | undefined) {
    const listed = moves[index ?? -1];
    if (index === undefined || !listed) return <span class="move" />;
    const isCurrent = index + 1 === current;
    const Tag = onSelect ? "button" : "span";
    return (
      <Tag
        class="move"
        aria-current={isCurrent}
        {...(onSelect && { type: "button", onClick: () => onSelect(index + 1) })}
      >
        {listed.move}
        {listed.note}
      </Tag>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section ref={box} class="move-list" aria-label={t("table.moves")} tabIndex={0}>
      {moves.length === 0 && <p class="muted small">{t("table.noMoves")}</p>}
      <ol>
        {pairs(moves).map((row, index) => (
          <li key={index}>
            <span class="move-number">{index + 1}</span>
            {cell(row.white)}
            {cell(row.black)}
          </li>
        ))}
      </ol>
    </section>
  );
}
