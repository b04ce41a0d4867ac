import "./board.css";
import "./signs.css";
import "./themes.css";
import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ignoreSecondTap } from "../device/double-tap";
import { settings } from "../device/settings";
import { t } from "../i18n";
import type { VariantId } from "./boards.gen";
import { type Choice, NO_CHOICE, optionsFor, tap } from "./choice";
import { Geometry, type Spot } from "./geometry";
import { type Arrow, Arrows, Ground, MillLines, type Tone } from "./layers";
import { type Cells, filledMills, parseMove, parsePosition, type Side, withMove } from "./notation";
import { type Result, resultsByPoint } from "./results";
import { type Stone, settle } from "./stones";
import { strayTapReason } from "./stray-tap";
import { useDrag } from "./useDrag";
import { describePoint, describePosition } from "./words";

/** A ring around a point, with a character or two in it if there is a label. */
export interface Mark {
  point: string;
  tone?: Tone;
  label?: string;
}

interface BoardProps {
  variant: VariantId;
  position: string;
  /** The moves that may be chosen now. */
  legal?: readonly string[];
  /** Gets one of `legal`. The board stays as it is until it is handed the next position. */
  onMove?: (move: string) => void;
  /** Gets every tap as it is, for setting up a position. */
  onPoint?: (point: string) => void;
  /** Gets the reason why a tap, or a stone dropped on a point, leads to none of `legal`. */
  onStray?: (reason: string) => void;
  /** While this is set, a tap anywhere on the board calls it, and does nothing else. */
  onCancel?: () => void;
  /** Whose moves `legal` are, if not those of the side to move. */
  mover?: Side | null;
  /** The reason to give while there are no legal moves, if there is one worth giving. */
  idleReason?: string;
  /** Shares the half-made move with a Prompt or a MoveField: see `useChoice`. */
  choice?: Signal<Choice>;
  lastMove?: string | null;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
  /** What each legal move leads to. Each point that can be tapped next gets its shape. */
  results?: Readonly<Record<string, Result>>;
  flipped?: boolean;
  /** Overrides the visitor's setting. */
  coordinates?: boolean;
  /** What a screen reader calls it; by default, where the stones are. */
  label?: string;
}

const KEYS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function useChoice(): Signal<Choice> {
  return useSignal(NO_CHOICE);
}

function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

function place([x, y]: Spot) {
  return { transform: `translate(${x * 100}%, ${y * 100}%)` };
}

function useStones(variant: VariantId, cells: Cells): Stone[] {
  const last = useRef<{ variant: VariantId; stones: Stone[] } | null>(null);
  return useMemo(() => {
    const stones = settle(last.current?.variant === variant ? last.current.stones : null, cells);
    last.current = { variant, stones };
    return stones;
  }, [variant, JSON.stringify(cells)]);
}

/** With neither `onMove` nor `onPoint` it is a picture. It fills the width that it is given. */
export function Board(props: BoardProps) {
  const { variant, legal = [], onMove, onPoint, arrows = [], marks = [] } = props;
  const geometry = useMemo(() => new Geometry(variant, props.flipped), [variant, props.flipped]);
  const coordinates = props.coordinates ?? settings.value.coordinates;
  const ground = useMemo(
    () => <Ground variant={variant} geometry={geometry} coordinates={coordinates} />,
    [geometry, coordinates],
  );

  const ownChoice = useChoice();
  const shared = props.choice ?? ownChoice;
  const choice = legal.length ? shared.value : NO_CHOICE;
  useLayoutEffect(() => {
    // A stone that was picked up before the opponent's move stays in the hand.
    const { from = "", to } = shared.peek();
    if (to || !optionsFor(legal, NO_CHOICE).movable.includes(from)) shared.value = NO_CHOICE;
  }, [props.position, legal.length > 0]);

  const position = parsePosition(variant, props.position);
  const { cells } = choice.to ? withMove(position, choice) : position;
  const stones = useStones(variant, cells);
  const options = optionsFor(legal, choice);
  const results = resultsByPoint(props.results ?? {}, choice);
  const last = choice.to ? choice : parseMove(props.lastMove ?? "");
  const mills = filledMills(variant, cells);
  const inMill = mills.flat();
  const inNewMill = mills.filter((mill) => mill.includes(last.to ?? "")).flat();
  const selected = choice.to ? undefined : choice.from;

  function choose(point: string, from: Choice): void {
    const stray = legal.length ? strayTapReason(position, legal, from, point) : undefined;
    const reason = legal.length ? stray && t(stray, { point }) : props.idleReason;
    if (reason) props.onStray?.(reason);
    const next = tap(legal, from, point);
    shared.value = next.choice;
    if (next.move) onMove?.(next.move);
  }

  const drag = useDrag({
    geometry,
    movable: options.movable,
    onLift: (from) => {
      shared.value = { from };
    },
    onDrop: (from, at) => {
      const empty = geometry.points.filter((point) => !cells[point]);
      const to =
        geometry.nearest(at, [from, ...optionsFor(legal, { from }).destinations]) ??
        geometry.nearest(at, empty);
      if (to && to !== from) choose(to, { from });
    },
  });

  // One stop for the Tab key; the arrow keys go from point to point.
  const [focused, setFocused] = useState("");
  const tabStop = geometry.points.includes(focused) ? focused : geometry.points[0];

  function onKeyDown(event: KeyboardEvent, point: string): void {
    const direction = KEYS[event.key];
    if (event.key === "Escape") {
      shared.value = NO_CHOICE;
      props.onCancel?.();
    }
    if (!direction) return;
    event.preventDefault();
    event.stopPropagation();
    const field = (event.currentTarget as HTMLElement).parentElement;
    const next = geometry.towards(point, direction);
    field?.querySelector<HTMLElement>(`[data-point="${next}"]`)?.focus();
  }

  const cancelBetweenPoints = ({ target, currentTarget }: Event) =>
    target === currentTarget && props.onCancel?.();

  const sign = (point: string | undefined, kind: string, label?: string) =>
    point && (
      <span key={kind + point} class={`cell ${kind}`} style={place(geometry.cell(point))}>
        {label && <b>{label}</b>}
      </span>
    );

  const interactive = Boolean(onMove || onPoint);
  const label = props.label ?? (interactive ? t("board.label") : describePosition(position));
  return (
    <div
      class={`board size-${geometry.size} ${props.mover ?? position.turn}-to-move`}
      {...{ role: interactive ? "group" : "img", "aria-label": label }}
      data-position={props.position}
    >
      {ground}
      <MillLines mills={mills} geometry={geometry} />
      <div class="board-field" aria-hidden="true">
        {sign(last.from, "last-from")}
        {sign(parseMove(choice.to ? "" : (props.lastMove ?? "")).capture, "last-capture")}
        {selected &&
          options.destinations.map((point) => !results[point] && sign(point, "destination"))}
      </div>
      <div class="board-field" aria-hidden="true">
        {stones.map(({ id, side, point, life }) => {
          const carried = drag.carried?.point === point && life !== "taken" ? drag.carried : null;
          const state = classes({
            carried,
            selected: point === selected,
            last: point === last.to,
            "in-mill": inMill.includes(point),
            "new-mill": inNewMill.includes(point),
            removable: options.removable.includes(point),
            freeing: position.step === "f" && options.movable.includes(point),
          });
          return (
            <span
              key={id}
              class={`cell stone ${life} ${life === "taken" ? "" : state}`}
              data-stone={life === "taken" ? undefined : point}
              style={place(carried?.at ?? geometry.cell(point))}
            >
              <i class={`pebble ${side} shape-${id % 5}`} />
            </span>
          );
        })}
        {marks.map(({ point, tone = "good", label }) => sign(point, `mark ${tone}`, label))}
      </div>
      {arrows.length > 0 && <Arrows arrows={arrows} geometry={geometry} />}
      {props.results && (
        <div class="board-field" aria-hidden="true">
          {Object.entries(results).map(([point, result]) => (
            <span key={point} class="cell" data-result={point} style={place(geometry.cell(point))}>
              <i class={`result-sign ${result}`} />
            </span>
          ))}
        </div>
      )}
      {interactive && (
        <div class="board-field" {...{ onClick: cancelBetweenPoints }}>
          {geometry.points.map((point) => (
            <button
              key={point}
              type="button"
              class={classes({
                "cell point": true,
                movable: options.movable.includes(point),
                open: options.destinations.includes(point),
                usable: onPoint || options.removable.includes(point),
              })}
              style={place(geometry.cell(point))}
              data-point={point}
              tabIndex={point === tabStop ? 0 : -1}
              aria-label={describePoint(variant, point, {
                cells,
                inMill,
                options,
                selected,
                results,
              })}
              onFocus={() => setFocused(point)}
              onKeyDown={(event) => onKeyDown(event, point)}
              onClick={(event) => {
                if (drag.endsDrag(event)) return;
                ignoreSecondTap(event);
                if (props.onCancel) return props.onCancel();
                onPoint?.(point);
                choose(point, legal.length ? shared.peek() : NO_CHOICE);
              }}
              {...drag.handlers(point)}
            />
          ))}
        </div>
      )}
    </div>
  );
}

/** A small picture of a position, for lists. */
export function MiniBoard(props: Pick<BoardProps, "variant" | "position" | "lastMove" | "label">) {
  return (
    <div class="mini-board">
      <Board {...props} coordinates={false} />
    </div>
  );
}
