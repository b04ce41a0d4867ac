import { useLayoutEffect, useRef } from "preact/hooks";

const REWRITE_EVERY_MS = 350;

/** Keeps the address bar on what is shown, but no faster than browsers allow it to be rewritten. */
export function useAddress(address: string, write: (address: string) => void): void {
  const written_at_ms = useRef(-REWRITE_EVERY_MS);
  useLayoutEffect(() => {
    const { pathname } = location;
    function rewrite(): void {
      const shown = location.href.slice(location.origin.length);
      if (location.pathname !== pathname || shown === address) return;
      written_at_ms.current = performance.now();
      write(address);
    }
    // A link may be followed before the timer runs, and Back would then miss the last step.
    function beforeLeaving({ target }: Event): void {
      if (target instanceof Element && target.closest("a")) rewrite();
    }
    const timer = setTimeout(rewrite, written_at_ms.current + REWRITE_EVERY_MS - performance.now());
    addEventListener("click", beforeLeaving, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", beforeLeaving, true);
    };
  }, [address]);
}
