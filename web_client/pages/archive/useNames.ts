import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/http";
import type { Names } from "../../net/protocol.gen";

const PAUSE_IN_TYPING_MS = 200;

/** The names that start with what is typed. They are only a help, so a failure gives none. */
export function useNames(start: string): string[] {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const found = start.trim()
        ? await api.get<Names>("/api/names", { start }).catch(() => null)
        : null;
      if (current) setNames(found?.names ?? []);
    }, PAUSE_IN_TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [start]);
  return names;
}
