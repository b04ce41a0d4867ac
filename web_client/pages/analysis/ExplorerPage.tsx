import "./analysis.css";
import { useMemo, useState } from "preact/hooks";
import { RESULTS, startPosition, VARIANT_IDS, VARIANTS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import type { Exact, Side, VariantId } from "../../net/protocol.gen";
import { type Position, play, RuleBroken, start, viewAfter } from "../../rules";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { ResultName, verdictText } from "../../study/exact";
import { type Step, StepButtons } from "../../study/stepping";
import { useAddress } from "../../study/useAddress";
import { MoveList, Table } from "../../table";
import { Button, Empty, IconButton, Select } from "../../ui";
import { explorerAddress, movesAddress } from "./address";
import { EngineNote } from "./EngineLines";
import { useEngine } from "./useEngine";
import { useFreeBoard } from "./useFreeBoard";

const SOLVED = VARIANT_IDS.filter((id) => VARIANTS[id].firstJare);

interface Line {
  variant: VariantId;
  moves: string[];
  /** How many of the moves have been played in the position on show. */
  at: number;
}

/** The start, and the position after each move. Throws `RuleBroken`. */
function positionsOf({ variant, moves }: Line): Position[] {
  let position = start(variant);
  return [position, ...moves.map((move) => (position = play(position, move)))];
}

/** Null if the address has no possible game of Shax. */
function readLine(search: URLSearchParams): Line | null {
  const variant = SOLVED.find((id) => id === (search.get("variant") ?? "shax"));
  const moves = (search.get("moves") ?? "").split(" ").filter(Boolean);
  const line = variant && { variant, moves, at: moves.length };
  try {
    return line && positionsOf(line) ? line : null;
  } catch (error) {
    if (error instanceof RuleBroken) return null;
    throw error;
  }
}

/** The verdict, and how many moves lead to each result. It is also the key to the board's shapes. */
function Counts({ side, exact }: { side: Side; exact: Exact }) {
  const results = Object.values(exact.moves);
  return (
    <div class="explorer-counts" role="status">
      <b>{verdictText(side, exact.result)}</b>
      <p class="result-legend">
        {RESULTS.map((result) => (
          <span key={result}>
            <ResultName result={result} />: {results.filter((other) => other === result).length}
          </span>
        ))}
      </p>
    </div>
  );
}

function Explorer({ opened }: { opened: Line }) {
  const [line, setLine] = useState(opened);
  const { variant, moves, at } = line;
  const positions = useMemo(() => positionsOf(line), [variant, moves]);
  const played = moves.slice(0, at);
  const view = viewAfter(variant, startPosition(variant), played);
  const { position } = view;
  const advice = useEngine({ variant, drawLimits: true }, view.reason ? null : position, 0);

  const goTo = (to: number) => setLine({ ...line, at: Math.max(0, Math.min(to, moves.length)) });
  const step = (to: Step) =>
    goTo({ first: 0, previous: at - 1, next: at + 1, last: moves.length }[to]);
  const onMove = (move: string) =>
    setLine({ variant, moves: move === moves[at] ? moves : [...played, move], at: at + 1 });
  useAddress(explorerAddress(variant, played), (to) => navigate(to, { replace: true }));
  const board = useFreeBoard({
    variant,
    position,
    view,
    played: at,
    lastMove: played.at(-1),
    exact: advice.exact,
    onMove,
    onStep: step,
  });

  return (
    <div class="study analysis explorer">
      <Table
        title={t("explorer.title")}
        {...board.tableProps}
        status={
          <>
            {board.prompt}
            <div class="explorer-verdict">
              {advice.exact ? (
                <Counts side={board.turn} exact={advice.exact} />
              ) : advice.exact === null ? (
                <p class="engine-note">{t("explorer.end")}</p>
              ) : (
                <EngineNote advice={advice} on idle={Boolean(view.reason)} />
              )}
            </div>
          </>
        }
        controls={
          <>
            <StepButtons onStep={step} atStart={at === 0} atEnd={at === moves.length} />
            <IconButton icon="flip" label={t("common.flip")} onClick={board.flip} />
          </>
        }
      >
        <Select
          hideLabel
          label={t("lobby.game")}
          options={SOLVED.map((value) => ({ value, label: variantName(value) }))}
          value={variant}
          onChange={(next) => setLine({ variant: next, moves: [], at: 0 })}
        />
        <MoveList
          moves={moves.map((move, index) => ({ move, side: (positions[index] as Position).turn }))}
          current={at}
          onSelect={goTo}
        />
        <div class="button-pair">
          <Button icon="search" href={movesAddress(variant, played)}>
            {t("setup.done")}
          </Button>
          {board.playButton}
        </div>
      </Table>
      {board.playSheet}
    </div>
  );
}

/** Walks the opening of Shax, with each point marked by its exact result. */
export default function ExplorerPage() {
  const [opened] = useState(() => readLine(query.peek()));
  useTitle(t("explorer.title"));
  if (opened) return <Explorer opened={opened} />;
  return (
    <Empty page icon="warning" title={t("analysis.badLink")} text={t("game.missingText")}>
      <Button kind="primary" href="/learn/solution">
        {t("solution.title")}
      </Button>
    </Empty>
  );
}
