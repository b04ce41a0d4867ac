import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Choice, NO_CHOICE } from "../../board";
import { tap } from "../../board/choice";
import type { Node } from "./tree";

const MAX_TAPS = 12;

/**
 * A new position's legal moves take a round trip to come. Taps made meanwhile are kept, and acted on
 * when they do. Gives the board's `onPoint` for as long as the wait lasts.
 */
export function useEarlyTaps(node: Node, choice: Signal<Choice>, play: (move: string) => Node) {
  const kept = useRef({ node, points: [] as string[] });
  if (kept.current.node !== node) kept.current = { node, points: [] };

  useLayoutEffect(() => {
    const { points } = kept.current;
    if (!node.view || points.length === 0) return;
    let made = NO_CHOICE;
    for (let point = points.shift(); point; point = points.shift()) {
      const next = tap(node.view.legal, made, point);
      made = next.choice;
      if (next.move) {
        kept.current.node = play(next.move);
        break;
      }
    }
    choice.value = made;
  }, [node, node.view]);

  if (node.view) return undefined;
  return (point: string) => {
    if (kept.current.points.length < MAX_TAPS) kept.current.points.push(point);
  };
}
