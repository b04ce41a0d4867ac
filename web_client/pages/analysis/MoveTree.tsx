import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { numberText } from "../../study/numbering";
import type { Node, Written } from "./tree";

interface Props {
  /** Not the tree itself, which changes in place and so would not cause a redraw. */
  line: Written;
  current: Node;
  onSelect: (node: Node) => void;
}

function Line({ line, current, onSelect }: Props) {
  return (
    <>
      {line.map((part, index) => {
        if (Array.isArray(part))
          return (
            // biome-ignore lint/a11y/useSemanticElements: a branch is not a part of a form
            <div key={index} class="move-branch" role="group" aria-label={t("analysis.branch")}>
              <Line line={part} current={current} onSelect={onSelect} />
            </div>
          );
        const { played, parent } = part;
        const resumes = index === 0 || Array.isArray(line[index - 1]);
        const numbered = played && (resumes || played.number !== parent?.played?.number);
        return (
          <button
            key={index}
            type="button"
            aria-current={part === current}
            onClick={() => onSelect(part)}
          >
            {numbered && <small>{numberText(played)} </small>}
            {played?.move}
          </button>
        );
      })}
    </>
  );
}

/** The main line, with each branch set in under the move that it rivals. */
export function MoveTree(props: Props) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const move = box.current?.querySelector<HTMLElement>('[aria-current="true"]');
    box.current?.scrollTo(0, move ? move.offsetTop - box.current.clientHeight / 2 : 0);
  }, [props.current]);
  return (
    <section ref={box} class="move-list move-tree" aria-label={t("table.moves")}>
      {props.line.length === 0 && <p class="muted small">{t("analysis.empty")}</p>}
      <Line {...props} />
    </section>
  );
}
