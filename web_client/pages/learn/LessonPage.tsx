import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, startPosition } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import { NotFound } from "../../shell/NotFound";
import { useTitle } from "../../shell/title";
import { Table } from "../../table";
import { Button, Icon } from "../../ui";
import { Coach } from "./Coach";
import { LessonStep } from "./LessonStep";
import {
  finishedSteps,
  isLesson,
  LESSONS,
  type LessonId,
  rememberFinished,
  stepText,
} from "./lessons";
import { PlayButton, Progress } from "./parts";

function Lesson({ lesson }: { lesson: LessonId }) {
  const steps = LESSONS[lesson];
  const [finished, setFinished] = useState(() => finishedSteps(lesson));
  // A finished lesson opens at its start, for another go. Past the last step is the game.
  const resumeAt = steps.findIndex((step) => !finished.includes(step));
  const [{ index, visits }, setPlace] = useState({ index: Math.max(0, resumeAt), visits: 0 });
  const step = steps[index];
  const title = t("learn.lesson", { variant: variantName(lesson) });
  useTitle(title);

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!visits) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visits]);
  const open = (next: number) => setPlace({ index: next, visits: visits + 1 });

  const names = [...steps.map((each) => stepText(lesson, each, "title")), t("lesson.game")];
  const top = (
    <div class="lesson-head">
      <h2 ref={heading} tabIndex={-1}>
        {names[index]}
      </h2>
      <Progress steps={steps} finished={finished} current={step} />
    </div>
  );
  const contents = (
    <nav class="stack" aria-label={title}>
      <ol class="lesson-steps">
        {names.map((name, at) => (
          <li key={name}>
            <button type="button" aria-current={at === index && "step"} onClick={() => open(at)}>
              {finished.some((each) => each === steps[at]) ? (
                <b role="img" aria-label={t("learn.finished")}>
                  <Icon name="check" />
                </b>
              ) : (
                <span>{at + 1}</span>
              )}
              {name}
            </button>
          </li>
        ))}
      </ol>
      <Button kind="quiet" icon="book" href={`/rules/${lesson}`}>
        {t("rules.full")}
      </Button>
    </nav>
  );

  if (!step)
    return (
      <Table
        title={title}
        top={top}
        board={<Board variant={lesson} position={startPosition(lesson)} coordinates />}
        status={<Coach mood="right" text={t("lesson.ready")} />}
        controls={<PlayButton primary variant={lesson} />}
      >
        {contents}
      </Table>
    );

  function onSolved(): void {
    const now = steps.filter((each) => each === step || finished.includes(each));
    rememberFinished(lesson, now);
    setFinished(now);
  }

  return (
    <LessonStep
      key={visits}
      {...{ lesson, step, title, top, onSolved }}
      onNext={() => open(index + 1)}
    >
      {contents}
    </LessonStep>
  );
}

export default function LessonPage({ lesson }: { lesson: string }) {
  if (!isLesson(lesson)) return <NotFound />;
  return (
    <div class="lesson">
      <Lesson lesson={lesson} />
    </div>
  );
}
