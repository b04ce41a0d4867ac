import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { ignoreSecondTap } from "../../device/double-tap";
import { playSound } from "../../device/sound";
import { announce, useLasting } from "../../ui";

/** A tap this soon after a question appears was meant for whatever stood there before. */
const READING_MS = 400;

interface Props {
  text: string;
  /** Waits for the player's answer, and so is worth a sound. */
  urgent?: boolean;
  /** The buttons that answer it. */
  children?: ComponentChildren;
}

/** An answer takes its button away, and the keyboard's focus would fall out of the page with it. */
function onAnswer(click: MouseEvent): void {
  ignoreSecondTap(click);
  const status = (click.currentTarget as HTMLElement).closest<HTMLElement>(".game-status");
  status?.focus({ preventScroll: true });
}

/** News under the prompt. It is said once, so give a changed matter a new `key`. */
export function Question({ text, urgent, children }: Props) {
  const answerable = useLasting(true, READING_MS);
  useEffect(() => {
    announce(text);
    if (urgent) playSound("notice");
  }, []);
  return (
    <div class={urgent ? "question urgent" : "question"}>
      <p>{text}</p>
      {children && (
        <fieldset disabled={!answerable} onClickCapture={onAnswer}>
          {children}
        </fieldset>
      )}
    </div>
  );
}
