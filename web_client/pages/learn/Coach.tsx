import { useEffect } from "preact/hooks";
import { announce, Icon } from "../../ui";

const ICONS = { task: "book", right: "check", wrong: "undo" } as const;

export type Mood = keyof typeof ICONS;

/** What the lesson has to say now, which a screen reader also says. */
export function Coach({ mood, text }: { mood: Mood; text: string }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class={`lesson-coach ${mood}`}>
      <Icon name={ICONS[mood]} />
      <p>{text}</p>
    </div>
  );
}
