// Going to and fro through moves, by button, key and swipe.
import "./stepping.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "../ui";

const SWIPE_PX = 36;

export type Step = "first" | "previous" | "next" | "last";

const STEP_KEYS: Record<string, Step | undefined> = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
};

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
