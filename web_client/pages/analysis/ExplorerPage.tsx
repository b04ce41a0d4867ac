import "./analysis.css";
import { useMemo, useState } from "preact/hooks";
import { Board, RESULTS, useChoice, VARIANT_IDS, VARIANTS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import type { Exact, Side, VariantId } from "../../net/protocol.gen";
import { legalMoves, outcome, type Position, play, RuleBroken, start, write } from "../../rules";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { ResultName, verdictText } from "../../study/exact";
import { PlayFrom } from "../../study/PlayFrom";
import { type Step, StepButtons, useStepKeys } from "../../study/stepping";
import { useAddress } from "../../study/useAddress";
import { MoveList, Outcome, PlayerBar, Prompt, Table, useMoveFeedback } from "../../table";
import { Button, Empty, IconButton, Select, toast } from "../../ui";
import { explorerAddress, movesAddress } from "./address";
import { EngineNote, useEngine } from "./EngineLines";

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
  const [flipped, setFlipped] = useState(false);
  const [playing, setPlaying] = useState(false);
  const choice = useChoice();
  const { variant, moves, at } = line;
  const positions = useMemo(() => positionsOf(line), [variant, moves]);
  const current = positions[at] as Position;
  const [position, legal, ended] = [write(current), legalMoves(current), outcome(current)];
  const advice = useEngine({ variant, drawLimits: true }, ended ? null : position, 0);
  const played = moves.slice(0, at);

  const flip = () => setFlipped(!flipped);
  const goTo = (to: number) => setLine({ ...line, at: Math.max(0, Math.min(to, moves.length)) });
  const step = (to: Step) =>
    goTo({ first: 0, previous: at - 1, next: at + 1, last: moves.length }[to]);
  const onMove = (move: string) =>
    setLine({ variant, moves: move === moves[at] ? moves : [...played, move], at: at + 1 });
  useAddress(explorerAddress(variant, played), (to) => navigate(to, { replace: true }));
  useStepKeys(step, { f: flip });
  useMoveFeedback(variant, position, at, played.at(-1));

  const player = (side: Side) => (
    <PlayerBar variant={variant} position={position} side={side} toMove={current.turn === side} />
  );
  return (
    <div class="study analysis explorer">
      <Table
        title={t("explorer.title")}
        top={player(flipped ? "white" : "black")}
        bottom={player(flipped ? "black" : "white")}
        board={
          <Board
            variant={variant}
            position={position}
            legal={legal}
            onMove={onMove}
            onStray={toast}
            choice={choice}
            lastMove={played.at(-1)}
            results={advice.exact?.moves}
            flipped={flipped}
          />
        }
        status={
          <>
            {ended ? (
              <Outcome variant={variant} {...ended} />
            ) : (
              <Prompt variant={variant} position={position} choice={choice} active bothSides />
            )}
            <div class="explorer-verdict">
              {advice.exact ? (
                <Counts side={current.turn} exact={advice.exact} />
              ) : advice.exact === null ? (
                <p class="engine-note">{t("explorer.end")}</p>
              ) : (
                <EngineNote advice={advice} on idle={Boolean(ended)} />
              )}
            </div>
          </>
        }
        controls={
          <>
            <StepButtons onStep={step} atStart={at === 0} atEnd={at === moves.length} />
            <IconButton icon="flip" label={t("common.flip")} onClick={flip} />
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
          <Button icon="play" disabled={Boolean(ended)} onClick={() => setPlaying(true)}>
            {t("analysis.playFrom")}
          </Button>
        </div>
      </Table>
      {playing && (
        <PlayFrom variant={variant} position={position} onClose={() => setPlaying(false)} />
      )}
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
