import "./puzzles.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import { ApiError, isMissing, withQuery } from "../../net/http";
import type { PuzzleVariant, PuzzleView, Theme } from "../../net/protocol.gen";
import { NotFound } from "../../shell/NotFound";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Button, Empty, Failure, Loading, Select, useLoad } from "../../ui";
import { variant as chosenVariant } from "../home/choices";
import { PuzzleTable } from "./PuzzleTable";
import { dailyPuzzle, keepStocked, nextPuzzle, puzzleById } from "./pack";
import { SolverRating } from "./SolverRating";
import { THEMES } from "./themes.gen";
import { themeName } from "./words";

const VARIANTS = Object.keys(THEMES) as PuzzleVariant[];

function practise(variant: PuzzleVariant, theme?: Theme): void {
  navigate(withQuery("/puzzles", { variant, theme }));
}

function Choices({ variant, theme }: { variant: PuzzleVariant; theme?: Theme }) {
  const themes = THEMES[variant].map((value) => ({ value, label: themeName(variant, value) }));
  return (
    <div class="puzzle-choices">
      <Select
        label={t("puzzles.game")}
        options={VARIANTS.map((value) => ({ value, label: variantName(value) }))}
        value={variant}
        onChange={(other) => practise(other)}
      />
      <Select<Theme | "">
        label={t("puzzles.theme")}
        options={[{ value: "", label: t("puzzles.anyTheme") }, ...themes]}
        value={theme ?? ""}
        onChange={(other) => practise(variant, other || undefined)}
      />
    </div>
  );
}

/** One puzzle by its `id`, a variant's `daily` one, or with neither, one after another. */
export default function PuzzlesPage({ id, daily }: { id?: string; daily?: string }) {
  const asked = daily ?? query.value.get("variant") ?? chosenVariant.peek();
  const variant = VARIANTS.find((each) => each === asked) ?? "shax";
  const theme = THEMES[variant].find((each) => each === query.value.get("theme"));
  const [round, setRound] = useState(0);

  const { data, error, reload } = useLoad(async () => {
    const today = daily ? await dailyPuzzle(variant) : null;
    const puzzle: PuzzleView = today ?? (await (id ? puzzleById(id) : nextPuzzle(variant, theme)));
    return { puzzle, isDaily: !!today, round };
  }, [variant, theme, round]);
  useEffect(() => data && keepStocked(data.puzzle.variant), [data]);
  const title = t(data?.isDaily ? "puzzles.daily" : "puzzles.title");
  useTitle(title);

  if (isMissing(error)) return <NotFound />;
  if (!id && error instanceof ApiError && error.code === "network")
    return (
      <div class="page narrow">
        <Empty page title={t("puzzles.none")} text={t("puzzles.noneWhy")}>
          <Button icon="again" onClick={reload}>
            {t("common.retry")}
          </Button>
        </Empty>
        <Choices variant={variant} theme={theme} />
      </div>
    );
  if (error) return <Failure page error={error} onRetry={reload} />;
  if (!data) return <Loading />;

  const { puzzle } = data;
  const onNext = () => (id || daily ? practise(puzzle.variant) : setRound(round + 1));
  return (
    <div class="lesson">
      <PuzzleTable key={`${puzzle.id} ${data.round}`} {...{ puzzle, title, onNext }}>
        <SolverRating />
        <Choices variant={puzzle.variant} theme={theme} />
        {!daily && (
          <Button kind="quiet" icon="clock" href={`/puzzles/daily/${puzzle.variant}`}>
            {t("puzzles.daily")}
          </Button>
        )}
      </PuzzleTable>
    </div>
  );
}
