import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** How many of a game's moves are on show. A new move, or the end, brings back the present. */
export function useLookBack(
  total: number,
  ended: boolean,
): [shown: number, lookAt: (count: number) => void] {
  const [chosen, setChosen] = useState<number | null>(null);
  useLayoutEffect(() => setChosen(null), [total, ended]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const busy = event.target instanceof Element && event.target.closest("input, dialog");
      if (step && !busy && !event.altKey && !event.metaKey)
        setChosen((count) => Math.min(Math.max((count ?? total) + step, 0), total));
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [total]);

  return [Math.min(chosen ?? total, total), setChosen];
}
