// What the solution of Shax says, for players. A test holds solution.json to the shipped tables.
import "./learn.css";
import type { ComponentChildren } from "preact";
import { Board, type Result, startPosition } from "../../board";
import { t } from "../../i18n";
import { useTitle } from "../../shell/title";
import { Legend } from "../../study/exact";
import { Button } from "../../ui";
import { explorerAddress } from "../analysis/address";
import facts from "./solution.json";

const EMPTY = startPosition("shax");
const CROSSINGS = ["d6", "b4", "f4", "d2"];

interface PassageProps {
  id: "first" | "reply" | "jare" | "crossings" | "open";
  children?: ComponentChildren;
}

function Passage({ id, children }: PassageProps) {
  return (
    <section class="rules-passage">
      <div class="stack">
        <h2>{t(`solution.${id}.title`)}</h2>
        <p>{t(`solution.${id}.text`, facts.percent)}</p>
      </div>
      {children}
    </section>
  );
}

export default function SolutionPage() {
  useTitle(t("solution.title"));
  const counts = Object.entries(facts.fewestWins).map(([point, count]) => ({
    point,
    label: String(count),
    tone: CROSSINGS.includes(point) ? ("good" as const) : ("gold" as const),
  }));
  return (
    <div class="page rules-page">
      <div class="stack">
        <h1>{t("solution.title")}</h1>
        <p>{t("solution.lead")}</p>
        <div class="row">
          <Button kind="primary" icon="search" href={explorerAddress("shax")}>
            {t("explorer.title")}
          </Button>
        </div>
      </div>
      <div class="rules-passages">
        <Passage id="first">
          <Board
            variant="shax"
            position={EMPTY}
            marks={counts}
            label={t("solution.first.picture", facts.fewestWins)}
            coordinates
          />
        </Passage>
        <Passage id="reply">
          <div class="stack solution-figure">
            <Board
              variant="shax"
              position={facts.narrow.position}
              results={facts.narrow.results as Record<string, Result>}
              coordinates
            />
            <Legend />
          </div>
        </Passage>
        <Passage id="jare" />
        <Passage id="crossings">
          <Board
            variant="shax"
            position={EMPTY}
            marks={CROSSINGS.map((point) => ({ point }))}
            label={CROSSINGS.join(", ")}
            coordinates
          />
        </Passage>
        <Passage id="open" />
      </div>
      <p class="muted small">{t("solution.rules")}</p>
    </div>
  );
}
