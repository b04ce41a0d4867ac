import { useLayoutEffect, useRef } from "preact/hooks";

const REWRITE_EVERY_MS = 350;

/** Keeps the address bar on what is shown, but no faster than browsers allow it to be rewritten. */
export function useAddress(address: string, write: (address: string) => void): void {
  const written_at_ms = useRef(-REWRITE_EVERY_MS);
  useLayoutEffect(() => {
    const { pathname } = location;
    const timer = setTimeout(
      () => {
        if (location.pathname !== pathname || pathname + location.search === address) return;
        written_at_ms.current = performance.now();
        write(address);
      },
      written_at_ms.current + REWRITE_EVERY_MS - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [address]);
}
