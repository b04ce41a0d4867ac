import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  type Arrow,
  Board,
  describePosition,
  NO_CHOICE,
  parsePosition,
  strayTapReason,
  useChoice,
} from "../../board";
import { t } from "../../i18n";
import { MoveField, promptText, Table } from "../../table";
import { announce, Button } from "../../ui";
import { Coach, type Mood } from "./Coach";
import { fits, type LessonId, type Step, stepText } from "./lessons";
import { useAttempt } from "./useAttempt";

interface Props {
  lesson: LessonId;
  step: Step;
  title: string;
  top: ComponentChildren;
  onSolved: () => void;
  onNext: () => void;
  children: ComponentChildren;
}

/** One position to solve. Mount it afresh for each step. */
export function LessonStep({ lesson, step, title, top, onSolved, onNext, children }: Props) {
  const attempt = useAttempt(lesson, step);
  const { position, legal, turn, fault, threat } = attempt;
  const choice = useChoice();
  const [hinted, setHinted] = useState(-1);
  const [strayedFrom, setStrayedFrom] = useState(NO_CHOICE);
  const wanted = step.turns[turn];
  const solved = !wanted;
  useLayoutEffect(() => {
    if (solved) onSolved();
  }, [solved]);

  const hint = wanted?.accept.find((listed) => legal.some((move) => fits(move, listed)));
  const arrows: Arrow[] = threat ? [{ move: threat, tone: "bad" }] : [];
  if (hint && hinted === turn && !choice.value.to) arrows.push({ move: hint });

  function onPoint(point: string): void {
    const reason = strayTapReason(parsePosition(lesson, position), legal, choice.peek(), point);
    if (!legal.length || !reason) return;
    setStrayedFrom(choice.peek());
    attempt.object(() => t(reason === "causes.in_mill" ? "lesson.protected" : reason, { point }));
  }

  function speech(): [Mood, string] {
    if (solved) return ["right", stepText(lesson, step, "done")];
    if (choice.value.to) {
      const task = promptText(lesson, position, true, choice.value);
      return fault && strayedFrom === choice.value
        ? ["wrong", `${fault()} ${task}`]
        : ["task", task];
    }
    const task = stepText(lesson, step, turn ? "again" : "task");
    if (fault) return ["wrong", `${fault()} ${turn ? task : stepText(lesson, step, "tip")}`];
    return ["task", task];
  }

  // One button changes its job, so that the keyboard's focus is never dropped.
  function action() {
    if (solved) return { kind: "primary", onClick: onNext, children: t("lesson.next") } as const;
    if (choice.value.to) {
      const onClick = () => {
        choice.value = NO_CHOICE;
      };
      return { onClick, children: t("common.cancel") };
    }
    const onClick = () => {
      setHinted(turn);
      if (hint) announce(t("game.hintIs", { move: hint }));
    };
    return { icon: "hint", onClick, children: t("game.hint") } as const;
  }

  const [mood, text] = speech();
  const rings = solved ? [] : (step.rings ?? []);
  return (
    <Table
      title={title}
      top={top}
      board={
        <Board
          variant={lesson}
          position={position}
          lastMove={attempt.lastMove}
          legal={legal}
          onMove={attempt.play}
          onPoint={onPoint}
          choice={choice}
          arrows={arrows}
          marks={rings.map((point) => ({ point }))}
          coordinates
        />
      }
      status={<Coach mood={mood} text={text} />}
      controls={<Button {...action()} />}
    >
      <MoveField
        legal={legal}
        onMove={attempt.play}
        choice={choice}
        describe={() => describePosition(parsePosition(lesson, position))}
      />
      {children}
    </Table>
  );
}
