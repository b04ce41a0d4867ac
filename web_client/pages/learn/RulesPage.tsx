import type { ComponentChildren } from "preact";
import { VARIANT_IDS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import type { VariantId } from "../../net/protocol.gen";
import { NotFound } from "../../shell/NotFound";
import { useTitle } from "../../shell/title";
import { Button, Icon } from "../../ui";
import { Comparison } from "./Comparison";
import { GUIDES, guideText } from "./guides";
import { isLesson } from "./lessons";
import { Passages } from "./Passages";
import { PlayButton } from "./parts";
import { VariantLinks } from "./VariantLinks";

const CONTENTS = ["play", "tips", "questions", "choices", "history", "compare"] as const;

function Section(props: { id: (typeof CONTENTS)[number] | "others"; children: ComponentChildren }) {
  return (
    <section class="stack" id={props.id}>
      <h2>{t(`rules.headings.${props.id}`)}</h2>
      {props.children}
    </section>
  );
}

function Rules({ variant }: { variant: VariantId }) {
  const title = t("rules.title", { variant: variantName(variant) });
  useTitle(title);
  const { questions, choices, history } = GUIDES[variant];
  return (
    <div class="page rules-page">
      <div class="stack">
        <h1>{title}</h1>
        <p class="muted">{t(`rules.about.${variant}`)}</p>
        <div class="row">
          {isLesson(variant) && (
            <Button kind="primary" href={`/learn/${variant}`}>
              {t("learn.start")}
            </Button>
          )}
          <PlayButton variant={variant} primary={!isLesson(variant)} />
        </div>
      </div>
      <nav class="rules-contents" aria-label={title}>
        {CONTENTS.map((id) => (
          <a key={id} href={`#${id}`}>
            {t(`rules.headings.${id}`)}
          </a>
        ))}
      </nav>
      <Section id="play">
        <Passages variant={variant} group="play" />
      </Section>
      <Section id="tips">
        <Passages variant={variant} group="tips" />
      </Section>
      <Section id="questions">
        <div class="card rules-questions">
          {questions.map((key) => (
            <details key={key}>
              <summary>
                {guideText(variant, `questions.${key}.title`)}
                <Icon name="next" />
              </summary>
              <p>{guideText(variant, `questions.${key}.text`)}</p>
            </details>
          ))}
        </div>
      </Section>
      <Section id="choices">
        <p>{t("rules.custom")}</p>
        <ul>
          {choices.map((key) => (
            <li key={key}>{guideText(variant, `choices.${key}`)}</li>
          ))}
        </ul>
      </Section>
      <Section id="history">
        <p>{guideText(variant, `history.${history}`)}</p>
      </Section>
      <Comparison />
      <Section id="others">
        <VariantLinks except={variant} />
      </Section>
    </div>
  );
}

export default function RulesPage({ variant }: { variant: string }) {
  const known = VARIANT_IDS.find((id) => id === variant);
  return known ? <Rules variant={known} /> : <NotFound />;
}
