// Going to and fro through moves, by button, key and swipe. The analysis board shares it.
import "./stepping.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Side } from "../../net/protocol.gen";
import { IconButton } from "../../ui";

const SWIPE_PX = 36;
const REWRITE_EVERY_MS = 350;

export type Step = "first" | "previous" | "next" | "last";

const STEP_KEYS: Record<string, Step | undefined> = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
};

export interface Numbered {
  side: Side;
  number: number;
}

/** Moves are numbered in pairs, and a side that moves twice running starts a new one. */
export function numberAfter(before: Numbered | undefined, side: Side): number {
  if (!before) return 1;
  return before.side === "white" && side === "black" ? before.number : before.number + 1;
}

export function numberText({ side, number }: Numbered): string {
  return side === "white" ? `${number}.` : `${number}…`;
}

/** `others` are further shortcuts, by their key in lower case. */
export function useStepKeys(onStep: (step: Step) => void, others: Record<string, () => void>) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const within = (selector: string) =>
        event.target instanceof Element && event.target.closest(selector);
      const step = STEP_KEYS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (within("dialog, select, input:not([type=range], [type=checkbox])")) return;
      if (step && within("[type=range]")) return;
      if (event.key === " " && within("button, summary, [type=checkbox]")) return;
      const act = step ? () => onStep(step) : others[event.key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

interface ButtonsProps {
  onStep: (step: Step) => void;
  atStart: boolean;
  atEnd: boolean;
  /** Goes between the backward and the forward pair. */
  children?: ComponentChildren;
}

export function StepButtons({ onStep, atStart, atEnd, children }: ButtonsProps) {
  // A button that was truly disabled would drop the keyboard's focus at either end.
  const button = (step: Step, spent: boolean) => (
    <IconButton
      kind="plain"
      class="step-button"
      icon={step}
      label={t(`replay.${step}`)}
      aria-disabled={spent}
      onClick={() => onStep(step)}
    />
  );
  return (
    <>
      {button("first", atStart)}
      {button("previous", atStart)}
      {children}
      {button("next", atEnd)}
      {button("last", atEnd)}
    </>
  );
}

/** A swipe to the left turns to the next move, as it turns a page. */
export function Swipe({ onStep, children }: Pick<ButtonsProps, "onStep" | "children">) {
  const press = useRef<PointerEvent | null>(null);
  return (
    <div
      class="step-swipe"
      onPointerDown={(event) => {
        press.current = event.isPrimary ? event : null;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerUp={({ clientX, clientY }) => {
        const from = press.current;
        press.current = null;
        if (!from) return;
        const across_px = clientX - from.clientX;
        if (Math.abs(across_px) > Math.max(SWIPE_PX, Math.abs(clientY - from.clientY)))
          onStep(across_px < 0 ? "next" : "previous");
      }}
    >
      {children}
    </div>
  );
}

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
