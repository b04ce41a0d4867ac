import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { type Arrow, describePosition, parsePosition, startPosition, VARIANTS } from "../../board";
import { recall, remember } from "../../device/storage";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import type { Problem, VariantId } from "../../net/protocol.gen";
import { asProblem, viewAfter } from "../../rules";
import { navigate } from "../../shell/router";
import { Legend, verdictText } from "../../study/exact";
import { type Step, StepButtons } from "../../study/stepping";
import { useAddress } from "../../study/useAddress";
import { MoveField, Table } from "../../table";
import { Button, copyText, Icon, IconButton, Menu, Switch, shareLink } from "../../ui";
import {
  explorerAddress,
  positionAddress,
  type Study,
  setupAddress,
  studyAddress,
} from "./address";
import { EarlierAnalyses } from "./EarlierAnalyses";
import { EngineLines } from "./EngineLines";
import { keep } from "./kept";
import { MoveTree } from "./MoveTree";
import { follow, lineEnd, type Node, onMainLine, pathTo, promote, remove, written } from "./tree";
import { useEngine } from "./useEngine";
import { useFreeBoard } from "./useFreeBoard";
import { VariantSelect } from "./VariantSelect";

/** Has the rules look at a node and the line to it. Gives the reason if the line is impossible. */
function examine({ variant, drawLimits }: Study, node: Node): Problem | null {
  try {
    for (const at of pathTo(node)) {
      const moves = at.played ? [at.played.move] : [];
      at.view ??= viewAfter(variant, (at.parent ?? at).position, moves, drawLimits);
      at.position = at.view.position;
    }
    return null;
  } catch (error) {
    return asProblem(error);
  }
}

function Trouble({ problem }: { problem: Problem }) {
  return (
    <div class="prompt analysis-trouble" role="alert">
      <Icon name="warning" />
      <p>{errorText(problem)}</p>
    </div>
  );
}

interface Props {
  study: Study;
  /** Puts the analysis as it stands in the address bar. */
  onAddress: (address: string) => void;
}

export function AnalysisTable({ study, onAddress }: Props) {
  const { variant, root } = study;
  const [current, setCurrent] = useState(study.current);
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const [sheet, setSheet] = useState<"menu" | "earlier" | null>(null);
  const [engineOn, setEngineOn] = useState(() => recall("engine") !== false);

  const problem = examine(study, current);
  const { position, view, played, parent } = current;
  const legal = view?.legal ?? [];
  const advice = useEngine(study, engineOn && legal.length ? position : null);
  const arrows = (advice.lines ?? [])
    .map(({ moves }, rank): Arrow => ({ move: moves[0] ?? "", tone: rank ? "faint" : "good" }))
    .reverse();

  const play = (move: string) => setCurrent(follow(variant, current, move));
  function step(to: Step): void {
    const next = current.children[0];
    setCurrent({ first: root, previous: parent, next, last: lineEnd(current) }[to] ?? current);
  }
  const board = useFreeBoard({
    variant,
    position,
    view,
    played: pathTo(current).length - 1,
    lastMove: played?.move,
    arrows,
    exact: advice.exact,
    onMove: play,
    onStep: step,
  });
  const { choice, turn, flip } = board;

  const address = studyAddress({ ...study, current });
  useAddress(address, onAddress);
  const keptAs = useRef(address);
  useLayoutEffect(() => {
    keep(address, keptAs.current);
    keptAs.current = address;
  }, [address]);

  function leave(to: string): void {
    onAddress(address);
    navigate(to);
  }
  const setUp = () => leave(setupAddress(variant, position));
  const restart = (next: VariantId) => leave(positionAddress(next, startPosition(next)));

  return (
    <div class="study analysis">
      <Table
        title={t("analysis.title")}
        {...board.tableProps}
        status={
          <>
            {problem ? <Trouble problem={problem} /> : board.prompt}
            <EngineLines
              advice={advice}
              on={engineOn}
              idle={Boolean(problem || view?.reason)}
              onMove={play}
            />
          </>
        }
        controls={
          <>
            <StepButtons onStep={step} atStart={!parent} atEnd={current.children.length === 0} />
            <IconButton class="spare" icon="flip" label={t("common.flip")} onClick={flip} />
            <IconButton icon="edit" label={t("setup.title")} onClick={setUp} />
            <IconButton icon="more" label={t("game.more")} onClick={() => setSheet("menu")} />
          </>
        }
      >
        <div class="analysis-options">
          <VariantSelect hideLabel value={variant} onChange={restart} />
          <Switch
            label={t("analysis.engine")}
            checked={engineOn}
            onChange={(on) => {
              remember("engine", on);
              setEngineOn(on);
            }}
          />
        </div>
        {engineOn && VARIANTS[variant].firstJare && (
          <div class="analysis-verdict">
            <p>
              {advice.exact && <b>{verdictText(turn, advice.exact.result)}</b>}
              {advice.exact === null && t("exact.unknown")}
            </p>
            {advice.exact && <Legend />}
          </div>
        )}
        <MoveTree line={written(root.children[0])} current={current} onSelect={setCurrent} />
        <MoveField
          legal={legal}
          choice={choice}
          onMove={play}
          describe={() => describePosition(parsePosition(variant, position))}
        />
        <div class="button-pair">
          <Button icon="edit" onClick={setUp}>
            {t("setup.short")}
          </Button>
          {board.playButton}
        </div>
      </Table>
      {sheet === "menu" && (
        <Menu
          onClose={() => setSheet(null)}
          items={[
            { icon: "flip", label: t("common.flip"), act: flip },
            legal.length > 0 && {
              icon: "play",
              label: t("analysis.playFrom"),
              act: board.playFromHere,
            },
            {
              icon: "share",
              label: t("analysis.share"),
              act: () => shareLink(location.origin + address),
            },
            { icon: "copy", label: t("replay.copyPosition"), act: () => copyText(position) },
            !onMainLine(current) && {
              icon: "star",
              label: t("analysis.promote"),
              act() {
                promote(current);
                redraw(null);
              },
            },
            parent !== undefined && {
              icon: "trash",
              label: t("analysis.remove"),
              act() {
                remove(current);
                setCurrent(parent);
              },
            },
            VARIANTS[variant].firstJare && {
              icon: "book",
              label: t("explorer.title"),
              act: () => leave(explorerAddress(variant)),
            },
            { icon: "plus", label: t("analysis.restart"), act: () => restart(variant) },
            { icon: "list", label: t("analysis.earlier"), act: () => setSheet("earlier") },
          ]}
        />
      )}
      {sheet === "earlier" && <EarlierAnalyses onClose={() => setSheet(null)} />}
      {board.playSheet}
    </div>
  );
}
