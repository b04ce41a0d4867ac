import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, url } from "../../net/http";
import type { Review, ReviewReport } from "../../net/protocol.gen";
import { ensurePlayer } from "../../net/session";
import { socket } from "../../net/socket";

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
    let stopFollowing: (() => void) | undefined;

    /** Each reconnect is answered with the progress as it stands, so no ending is missed. */
    function follow(): () => void {
      const stopAsking = socket.whenOpen(() =>
        socket.send({ type: "watch_review", game: id, ref: "review" }),
      );
      const stopHearing = socket.on("review_progress", ({ game, status, done, total }) => {
        if (game !== id) return;
        if (status === "running") setState({ review: { status, done, total, report: null } });
        // A review is lost if the database goes back in time, and is then asked for afresh.
        else void ask(status === "done" ? get : post);
      });
      return () => {
        stopAsking();
        stopHearing();
        socket.send({ type: "unwatch_review", ref: "review" });
      };
    }

    async function ask(request: () => Promise<Review>): Promise<void> {
      try {
        const review = await request();
        if (!current) return;
        stopFollowing?.();
        stopFollowing = review.status === "running" ? follow() : undefined;
        setState({ review });
        if (review.report && asked) ready.current(review.report);
      } catch (error) {
        if (!current) return;
        // If the link has gone, its return brings the ending again.
        const offline = error instanceof ApiError && error.code === "network";
        if (!(stopFollowing && offline && socket.status.peek() === "lost"))
          setState(asked ? { error } : {});
      }
    }

    if (asked) setState({ review: { status: "running", done: 0, total: 0, report: null } });
    void ask(asked ? post : get);
    return () => {
      current = false;
      stopFollowing?.();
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
