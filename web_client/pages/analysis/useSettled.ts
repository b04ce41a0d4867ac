import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Settled<Data> {
  data?: Data;
  error?: unknown;
  retry: () => void;
}

/**
 * Asks the server about `subject`, or nothing for null. The first question goes at once; those that
 * follow within `calm_ms` wait for a lull, so a held key does not send one for each move.
 * What is returned is never about an earlier subject.
 */
export function useSettled<Subject, Data>(
  subject: Subject | null,
  calm_ms: number,
  ask: (subject: Subject) => Promise<Data>,
): Settled<Data> {
  const [answer, setAnswer] = useState<{ subject: Subject; data?: Data; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  const changed_at_ms = useRef(-calm_ms);

  useLayoutEffect(() => {
    if (subject === null) return undefined;
    let current = true;
    const hurried = performance.now() - changed_at_ms.current < calm_ms;
    changed_at_ms.current = performance.now();
    const timer = setTimeout(
      () =>
        ask(subject).then(
          (data) => current && setAnswer({ subject, data }),
          (error) => current && setAnswer({ subject, error }),
        ),
      hurried ? calm_ms : 0,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [subject, attempt]);

  function retry(): void {
    setAnswer(undefined);
    setAttempt(attempt + 1);
  }
  return answer?.subject === subject ? { ...answer, retry } : { retry };
}
