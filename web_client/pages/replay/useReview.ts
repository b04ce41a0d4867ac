import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, url } from "../../net/http";
import type { Review, ReviewReport } from "../../net/protocol.gen";
import { ensurePlayer } from "../../net/session";

const POLL_MS = 500;
const POLL_OFFLINE_MS = 3000;

export interface Reviewing {
  report: ReviewReport | null;
  /** Set while the engine is at work. */
  progress: { done: number; total: number } | null;
  /** Why the review that was asked for did not come. */
  error: unknown;
  start: () => void;
}

interface Options {
  /** Whether the game can have a review: it is over, and has moves. */
  possible: boolean;
  atOnce: boolean;
  /** Called when a review that was asked for here has come. */
  onReady: (report: ReviewReport) => void;
}

/** Shows a stored review unasked, and follows one that is running. */
export function useReview(id: string, { possible, atOnce, onReady }: Options): Reviewing {
  const [asked, setAsked] = useState(atOnce ? 1 : 0);
  const [state, setState] = useState<{ review?: Review; error?: unknown }>({});
  const ready = useRef(onReady);
  ready.current = onReady;

  useEffect(() => {
    if (!possible) return undefined;
    const path = url`/api/games/${id}/review`;
    const get = () => api.get<Review>(path);
    const post = () => ensurePlayer().then(() => api.post<Review>(path));
    let current = true;
    let running = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function ask(request: () => Promise<Review>): Promise<void> {
      try {
        const review = await request();
        if (!current) return;
        // A review is lost if its server stops, and is then asked for afresh.
        const lost = review.status === "none" && running;
        running = lost || review.status === "running";
        if (running) timer = setTimeout(() => ask(lost ? post : get), POLL_MS);
        if (!lost) setState({ review });
        if (review.report && asked) ready.current(review.report);
      } catch (error) {
        if (!current) return;
        const offline = error instanceof ApiError && error.code === "network";
        if (running && offline) timer = setTimeout(() => ask(get), POLL_OFFLINE_MS);
        else setState(asked ? { error } : {});
      }
    }

    if (asked) setState({ review: { status: "running", done: 0, total: 0, report: null } });
    void ask(asked ? post : get);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [id, possible, asked]);

  const { review, error } = state;
  return {
    report: review?.report ?? null,
    progress: review?.status === "running" ? review : null,
    error,
    start: () => setAsked(asked + 1),
  };
}
