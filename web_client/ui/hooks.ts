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
