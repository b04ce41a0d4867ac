import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import { useTitle } from "../../shell/title";
import { Button } from "../../ui";
import { Comparison } from "./Comparison";
import { finishedSteps, LESSONS, type LessonId } from "./lessons";
import { PlayButton, Progress } from "./parts";
import { Cover, VariantLinks } from "./VariantLinks";

function LessonCard({ lesson }: { lesson: LessonId }) {
  const steps = LESSONS[lesson];
  const finished = finishedSteps(lesson);
  const complete = finished.length === steps.length;
  const counts = { done: finished.length, total: steps.length };
  return (
    <section class="card learn-lesson">
      <Cover variant={lesson} />
      <div class="stack">
        <h2>{t("learn.lesson", { variant: variantName(lesson) })}</h2>
        <p class="muted small">{t(finished.length ? "learn.progress" : "learn.length", counts)}</p>
        <Progress steps={steps} finished={finished} />
      </div>
      <div class="row">
        {complete && <PlayButton primary variant={lesson} />}
        <Button kind={complete ? "plain" : "primary"} href={`/learn/${lesson}`}>
          {t(complete ? "learn.again" : finished.length ? "learn.resume" : "learn.start")}
        </Button>
      </div>
    </section>
  );
}

export default function LearnPage() {
  useTitle(t("learn.title"));
  return (
    <div class="page learn-page">
      <div class="stack">
        <h1>{t("learn.title")}</h1>
        <p class="muted">{t("learn.lead")}</p>
      </div>
      <div class="learn-lessons">
        <LessonCard lesson="shax" />
        <LessonCard lesson="morris9" />
      </div>
      <section class="card stack">
        <h2>{t("solution.title")}</h2>
        <p class="muted">{t("solution.teaser")}</p>
        <div class="row">
          <Button href="/learn/solution">{t("solution.read")}</Button>
          <Button icon="search" href="/explorer">
            {t("explorer.title")}
          </Button>
        </div>
      </section>
      <section class="stack">
        <h2>{t("common.rules")}</h2>
        <VariantLinks />
      </section>
      <Comparison />
    </div>
  );
}
