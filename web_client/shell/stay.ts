// Lets a page say that nothing may take the visitor away from it unasked.
import { useLayoutEffect } from "preact/hooks";

let holds = 0;

/** For a component that shows what cannot be seen again, such as a recovery code. */
export function useStayHere(): void {
  useLayoutEffect(() => {
    holds++;
    return () => void holds--;
  }, []);
}

export function mustStayHere(): boolean {
  return holds > 0;
}
