// What the hub, the lessons and the rules pages have in common.
import "./learn.css";
import { t } from "../../i18n";
import { startGame } from "../../net/games";
import type { VariantId } from "../../net/protocol.gen";
import { Button, useAction } from "../../ui";
import type { Step } from "./lessons";

export function PlayButton({ variant, primary }: { variant: VariantId; primary?: boolean }) {
  const [run, busy] = useAction();
  const play = () => startGame({ variant, opponent: "computer", level: 1, side: "white" });
  return (
    <Button
      kind={primary ? "primary" : "plain"}
      icon="computer"
      busy={busy}
      onClick={() => run(play)}
    >
      {t("learn.play")}
    </Button>
  );
}

/** A stone for each step: hollow until it is finished. */
export function Progress(props: { steps: Step[]; finished: Step[]; current?: Step }) {
  const { steps, finished, current } = props;
  const label = t("learn.progress", { done: finished.length, total: steps.length });
  return (
    <div class="learn-progress" role="img" aria-label={label}>
      {steps.map((step) => (
        <i
          key={step.id}
          class={`${finished.includes(step) ? "done" : ""} ${step === current ? "now" : ""}`}
        />
      ))}
    </div>
  );
}
