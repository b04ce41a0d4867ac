import type { RefObject } from "preact";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { toastError } from "./toast";

export interface Loaded<Data> {
  data?: Data;
  error?: unknown;
  loading: boolean;
  reload: () => void;
}

/** Fetches on mounting and whenever `inputs` change. An answer that comes too late is dropped. */
export function useLoad<Data>(load: () => Promise<Data>, inputs: unknown[]): Loaded<Data> {
  const [state, setState] = useState<Omit<Loaded<Data>, "reload">>({ loading: true });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    setState(({ data }) => ({ data, loading: true }));
    load().then(
      (data) => current && setState({ data, loading: false }),
      (error) => current && setState({ error, loading: false }),
    );
    return () => {
      current = false;
    };
  }, [...inputs, attempt]);
  return { ...state, reload: useCallback(() => setAttempt((count) => count + 1), []) };
}

/** `run` does some work, with `busy` set meanwhile; a failure becomes a toast. */
export function useAction(): [run: (work: () => Promise<unknown>) => void, busy: boolean] {
  const [busy, setBusy] = useState(false);
  function run(work: () => Promise<unknown>): void {
    setBusy(true);
    work()
      .catch(toastError)
      .finally(() => setBusy(false));
  }
  return [run, busy];
}

/** Redraws the component every so often, or never for null. */
export function useTick(every_ms: number | null): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (every_ms === null) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), every_ms);
    return () => clearInterval(timer);
  }, [every_ms]);
}

/** Whether a media query holds now. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Whether a condition holds, and has done so for some time without a break. */
export function useLasting(holds: boolean, for_ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    setLasted(false);
    if (!holds) return undefined;
    const timer = setTimeout(() => setLasted(true), for_ms);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

/** Whether at least this share of an element is on the screen. `atFirst` holds until known. */
export function useInView(
  element: RefObject<HTMLElement | null>,
  share: number,
  atFirst = false,
): boolean {
  const [inView, setInView] = useState(atFirst);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setInView((changes.pop()?.intersectionRatio ?? 0) >= share),
      { threshold: share },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return inView;
}
