import "./analysis.css";
import { useRef } from "preact/hooks";
import { parsePosition, VARIANTS } from "../../board";
import { t } from "../../i18n";
import { fragment, navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Button, Empty } from "../../ui";
import { AnalysisTable } from "./AnalysisTable";
import { parametersOf, readStudy, type Study } from "./address";
import { keptAddresses } from "./kept";
import { Setup } from "./Setup";

/** An address that names no analysis opens the one that this device showed last. */
function open(search: string, visit: number) {
  const parameters = search ? new URLSearchParams(search) : parametersOf(keptAddresses()[0] ?? "");
  return { search, visit, study: readStudy(parameters), setup: parameters.has("setup") };
}

function searchOnShow(): string {
  return String(query.value) || String(parametersOf(fragment.value));
}

/** Whether the start can be drawn at all. The editor takes any text, and says what is wrong. */
function drawable({ variant, root }: Study): boolean {
  const counts = Object.values(parsePosition(variant, root.position).hand);
  const fits = (count: number) => count >= 0 && count <= VARIANTS[variant].pieces;
  return root.position.split(" ").length === 7 && counts.every(fits);
}

export default function AnalysisPage() {
  // The page rewrites its own address as it goes. Any other change of it is a new visit.
  const opened = useRef<ReturnType<typeof open> | null>(null);
  if (opened.current?.search !== searchOnShow())
    opened.current = open(searchOnShow(), (opened.current?.visit ?? 0) + 1);
  const shown = opened.current;
  const { study, visit } = shown;
  const setup = study && (shown.setup || !drawable(study));
  useTitle(t(setup ? "setup.title" : "analysis.title"));

  function rewrite(address: string): void {
    if (shown !== opened.current || shown.search !== searchOnShow()) return;
    shown.search = String(parametersOf(address));
    navigate(address, { replace: true });
  }

  if (!study)
    return (
      <Empty page icon="warning" title={t("analysis.badLink")} text={t("game.missingText")}>
        <Button kind="primary" href="/analysis?variant=shax">
          {t("analysis.restart")}
        </Button>
      </Empty>
    );
  if (setup)
    return (
      <Setup
        key={visit}
        variant={study.variant}
        position={study.root.position}
        onAddress={rewrite}
      />
    );
  return <AnalysisTable key={visit} study={study} onAddress={rewrite} />;
}
