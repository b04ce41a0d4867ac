import { useState } from "preact/hooks";
import {
  Board,
  type Position,
  parsePosition,
  SIDES,
  startPosition,
  VARIANTS,
  writePosition,
} from "../../board";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { sideName } from "../../i18n/format";
import { ApiError, api, outOfReach } from "../../net/http";
import type { PositionView, Side, VariantId } from "../../net/protocol.gen";
import { asProblem, viewAfter } from "../../rules";
import { navigate } from "../../shell/router";
import { PlayFrom } from "../../study/PlayFrom";
import { useAddress } from "../../study/useAddress";
import { endingText, PlayerBar, Table } from "../../table";
import { Button, Field, Icon, IconButton, Segmented, Select } from "../../ui";
import { positionAddress, setupAddress } from "./address";
import { edited, fullestHand, hands, type Phase, phaseOf } from "./editing";
import { type Settled, useSettled } from "./useSettled";
import { VariantSelect } from "./VariantSelect";

const CALM_MS = 250;
const PHASES = ["placing", "moving"] as const;
const STEPS = ["-", "r1", "r2", "f"] as const;

/** Text that is not in our notation may be in Sanmill's, which only the server reads. */
async function examine(variant: VariantId, position: string): Promise<PositionView> {
  try {
    return viewAfter(variant, position);
  } catch (error) {
    const problem = asProblem(error);
    if (problem.cause !== "malformed_position" || outOfReach.peek()) throw problem;
    return api.post<PositionView>("/api/positions", { variant, position });
  }
}

function Verdict({ variant, check }: { variant: VariantId; check: Settled<PositionView> }) {
  const { data, error, retry } = check;
  const offline =
    error instanceof ApiError && !["bad_notation", "bad_request"].includes(error.code);
  const over = data?.reason && endingText({ variant, ...data });
  const fine = data ? t("setup.possible") : t("setup.checking");
  const trouble = error ? errorText(error) : over && `${t("setup.over")} ${over}`;
  return (
    <div class={trouble ? "prompt analysis-trouble" : "prompt"} role="status">
      <Icon name={trouble ? "warning" : data ? "check" : "clock"} />
      <p>{trouble || fine}</p>
      {offline && <Button onClick={retry}>{t("common.retry")}</Button>}
    </div>
  );
}

interface DetailsProps {
  variant: VariantId;
  position: Position;
  onChange: (changes: Partial<Position>) => void;
}

function Details({ variant, position, onChange }: DetailsProps) {
  const { turn, hand } = position;
  const sides = SIDES.map((side) => ({ value: side, label: sideName(side) }));
  const counts = Array.from({ length: fullestHand(variant, position) }, (_, index) => index + 1);
  return (
    <>
      <Segmented
        label={t("setup.turn")}
        options={sides}
        value={turn}
        onChange={(side) => onChange({ turn: side })}
      />
      {hand.black > 0 && (
        <Select
          label={t("setup.hand")}
          options={counts.map((count) => ({
            value: count,
            label: t("setup.held", hands(turn, count)),
          }))}
          value={hand.black}
          onChange={(count) => onChange({ hand: hands(turn, count) })}
        />
      )}
      {VARIANTS[variant].firstJare && hand.black > 0 && (
        <Select<Side | null>
          label={t("setup.firstJare")}
          options={[{ value: null, label: t("setup.nobody") }, ...sides]}
          value={position.firstJare}
          onChange={(firstJare) => onChange({ firstJare })}
        />
      )}
      {VARIANTS[variant].firstJare && hand.black === 0 && (
        <Select<string>
          label={t("setup.step")}
          options={STEPS.map((step) => ({ value: step, label: t(`setup.steps.${step}`) }))}
          value={position.step}
          onChange={(step) => onChange({ step })}
        />
      )}
    </>
  );
}

interface Props {
  variant: VariantId;
  position: string;
  onAddress: (address: string) => void;
}

/** Edits a position, by hand or as text. */
export function Setup(props: Props) {
  const [variant, setVariant] = useState(props.variant);
  const [typed, setTyped] = useState(props.position);
  const [tool, setTool] = useState<Side | null>("white");
  const [playing, setPlaying] = useState(false);
  const text = typed.trim().replace(/\s+/g, " ");
  const check = useSettled(`${variant} ${text}`, CALM_MS, () => examine(variant, text));
  const view = check.data;
  const position = parsePosition(variant, view?.position ?? text);
  // The hands show the phase, except that they are also empty once the last piece has been placed.
  const [chosenPhase, setPhase] = useState<Phase | null>(null);
  const phase = chosenPhase ?? phaseOf(position);
  const address = setupAddress(variant, text);
  useAddress(address, props.onAddress);

  // Typed text can claim any number in hand, and each would be drawn.
  const { pieces } = VARIANTS[variant];
  const held = (side: Side) => Math.min(Math.max(Math.floor(position.hand[side]), 0), pieces);
  const hand = { white: held("white"), black: held("black") };
  const shown = writePosition(variant, { ...position, hand });

  function change(changes: Partial<Position>, nextPhase = phase): void {
    setPhase(nextPhase);
    setTyped(writePosition(variant, edited(variant, { ...position, hand }, nextPhase, changes)));
  }

  function type(entered: string): void {
    setTyped(entered);
    setPhase(null);
  }

  function changeVariant(next: VariantId): void {
    const samePoints = VARIANTS[next].board.points.length === VARIANTS[variant].board.points.length;
    const foreign = check.error && !samePoints && !text.startsWith(shown.split(" ")[0] ?? "");
    setVariant(next);
    // Text that was pasted before its variant was chosen is kept as it is.
    if (foreign || (check.error && samePoints)) return;
    const cells = samePoints ? position.cells : {};
    const turn = samePoints ? position.turn : "white";
    const moved = { ...position, cells, turn, hand: hands(turn, 0) };
    setTyped(writePosition(next, edited(next, moved, phase)));
  }

  function put(point: string): void {
    const stone = position.cells[point] === tool ? undefined : (tool ?? undefined);
    change({ cells: { ...position.cells, [point]: stone } });
  }

  function analyse(): void {
    props.onAddress(address);
    if (view) navigate(positionAddress(variant, view.position));
  }

  const player = (side: Side) => (
    <PlayerBar
      key={side}
      variant={variant}
      position={shown}
      side={side}
      toMove={position.turn === side}
    />
  );
  const stones = SIDES.map((side) => ({
    value: side,
    label: (
      <span class="setup-tool">
        <i class={`pebble ${side}`} />
        {sideName(side)}
      </span>
    ),
  }));
  return (
    <div class="study setup">
      <Table
        title={t("setup.title")}
        top={
          <div class="setup-head">
            <Segmented<Phase>
              hideLabel
              label={t("setup.phase")}
              options={PHASES.map((value) => ({ value, label: t(`setup.phases.${value}`) }))}
              value={phase}
              onChange={(next) => change({}, next)}
            />
            <Button kind="quiet" href="/analysis">
              {t("common.cancel")}
            </Button>
          </div>
        }
        bottom={<div class="setup-hands">{SIDES.map(player)}</div>}
        board={<Board variant={variant} position={shown} onPoint={put} />}
        status={
          <>
            <Segmented<Side | null>
              hideLabel
              label={t("setup.tool")}
              options={[...stones, { value: null, label: t("setup.erase") }]}
              value={tool}
              onChange={setTool}
            />
            <Verdict variant={variant} check={check} />
          </>
        }
        controls={
          <>
            <IconButton
              kind="plain"
              icon="trash"
              label={t("setup.clear")}
              onClick={() => type(startPosition(variant))}
            />
            <Button disabled={!view?.legal.length} onClick={() => setPlaying(true)}>
              {t("analysis.playFrom")}
            </Button>
            <Button kind="primary" disabled={!view} onClick={analyse}>
              {t("setup.done")}
            </Button>
          </>
        }
      >
        <Details variant={variant} position={position} onChange={change} />
        <VariantSelect value={variant} onChange={changeVariant} />
        <Field label={t("setup.text")} error={check.error ? errorText(check.error) : null}>
          <input
            class="setup-text"
            value={typed}
            maxLength={200}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </Field>
      </Table>
      {playing && view && (
        <PlayFrom variant={variant} position={view.position} onClose={() => setPlaying(false)} />
      )}
    </div>
  );
}
