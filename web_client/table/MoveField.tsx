import type { Signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Choice, parseMove } from "../board";
import { t } from "../i18n";
import { announce, IconButton } from "../ui";

const OPTIONS_READ = 12;

interface Props {
  legal: readonly string[];
  onMove: (move: string) => void;
  /** The Board's, so that a typed mill waits there for its capture. */
  choice: Signal<Choice>;
  /** Gets a well-formed move that is not legal, to find out why. */
  onIllegal?: (move: string) => void;
  /** Why no move can be played, while there are no legal moves. */
  idleReason?: string;
  /** Answers a typed "?" with the position in words. */
  describe?: () => string;
}

/** The points in a move, however it was spaced, dashed or capitalised. */
function pointsIn(text: string): string {
  return (text.toLowerCase().match(/[a-g][1-7]/g) ?? []).join(" ");
}

/** Plays a typed move: "d6", "d6-d5", "d6 d5 b4", "D6D5xB4". */
export function MoveField({ legal, onMove, choice, onIllegal, idleReason, describe }: Props) {
  const [text, setText] = useState("");
  const [reply, setReply] = useState("");
  useLayoutEffect(() => setReply(""), [legal.join(), idleReason]);

  function answer(sentence: string): void {
    setReply(sentence);
    announce(sentence);
  }

  function play(typed: string): boolean {
    const { from = "", to = "" } = choice.peek();
    for (const points of [pointsIn(`${from} ${to} ${typed}`), pointsIn(typed)]) {
      const move = legal.find((candidate) => pointsIn(candidate) === points);
      const begun = legal.filter((candidate) => pointsIn(candidate).startsWith(`${points} `));
      if (move) onMove(move);
      else if (begun[0]) {
        const parts = parseMove(begun[0]);
        choice.value = { from: parts.from, to: points === parts.from ? undefined : parts.to };
        const next = begun.map(
          (candidate) => pointsIn(candidate).slice(points.length).split(" ")[1],
        );
        answer(t("typing.next", { points: [...new Set(next)].join(", ") }));
      } else continue;
      return true;
    }
    return false;
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const typed = text.trim().toLowerCase();
    setText("");
    setReply("");
    const some = legal.slice(0, OPTIONS_READ).join(", ") + (legal.length > OPTIONS_READ ? "…" : "");
    if (typed === "?" && describe) answer(describe());
    else if (!legal.length) answer(idleReason ?? t("typing.notNow"));
    else if (!pointsIn(typed)) answer(t("typing.examples", { moves: some }));
    else if (play(typed)) return;
    else if (onIllegal && /^(\w\d(-\w\d)?)?(x\w\d)?$/.test(typed)) onIllegal(typed);
    else answer(`${t("errors.illegal_move")} ${t("typing.examples", { moves: some })}`);
  }

  return (
    <form class="move-field" onSubmit={onSubmit}>
      <input
        aria-label={t("typing.label")}
        placeholder={t(describe ? "typing.placeholderWithHelp" : "typing.placeholder")}
        value={text}
        maxLength={32}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") choice.value = {};
        }}
      />
      <IconButton kind="plain" type="submit" icon="next" label={t("typing.play")} />
      {reply && <p class="muted small">{reply}</p>}
    </form>
  );
}
