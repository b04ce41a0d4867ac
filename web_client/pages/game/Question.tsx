import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { playSound } from "../../device/sound";
import { announce } from "../../ui";

interface Props {
  text: string;
  /** Waits for the player's answer, and so is worth a sound. */
  urgent?: boolean;
  /** The buttons that answer it. */
  children?: ComponentChildren;
}

/** News under the prompt. It is said once, so give a changed matter a new `key`. */
export function Question({ text, urgent, children }: Props) {
  useEffect(() => {
    announce(text);
    if (urgent) playSound("notice");
  }, []);
  return (
    <div class={urgent ? "question urgent" : "question"}>
      <p>{text}</p>
      {children}
    </div>
  );
}
