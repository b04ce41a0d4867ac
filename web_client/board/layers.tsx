// The drawn layers of the board: the ground under the stones, and the arrows over them.
import { VARIANTS, type VariantId } from "./boards.gen";
import { type Geometry, SPAN, type Spot, VIEW_BOX } from "./geometry";
import { parseMove } from "./notation";

export type Tone = "good" | "bad" | "gold" | "faint";

/** A slide is drawn as an arrow, a placement as a ring, and a capture as a cross. */
export interface Arrow {
  move: string;
  tone?: Tone;
}

/** A line as a finger would draw it: never quite straight, and the same each time. */
function scratch(geometry: Geometry, line: string[]): string {
  const ends = [line[0] ?? "", line.at(-1) ?? ""].sort();
  const [[x1, y1], [x2, y2]] = ends.map((point) => geometry.centre(point)) as [Spot, Spot];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [ux, uy] = [(x2 - x1) / length, (y2 - y1) / length];
  const at = (part: number, sway: number) => {
    const aside = sway * Math.sin(x1 * 1.3 + y2 * 0.7 + part * 37);
    const along = length * part;
    return `${(x1 + ux * along - uy * aside).toFixed(1)} ${(y1 + uy * along + ux * aside).toFixed(1)}`;
  };
  const sway = 2 + length / 110;
  return `M${at(0, 0)}C${at(0.2, sway)} ${at(0.35, sway)} ${at(0.5, 0)}S${at(0.8, sway)} ${at(1, 0)}`;
}

function Coordinates({ geometry }: { geometry: Geometry }) {
  const diagonal = Array.from({ length: geometry.size }, (_, i) => `${"abcdefg"[i]}${i + 1}`);
  return (
    <g class="coordinates">
      {diagonal.flatMap((point) => [
        <text key={point[0]} x={geometry.centre(point)[0]} y={SPAN + 11}>
          {point[0]}
        </text>,
        <text key={point[1]} x={-6} y={geometry.centre(point)[1] + 7}>
          {point[1]}
        </text>,
      ])}
    </g>
  );
}

export function Ground(props: { variant: VariantId; geometry: Geometry; coordinates: boolean }) {
  const { variant, geometry, coordinates } = props;
  const { lines, points } = VARIANTS[variant].board;
  const grooves = lines.map((line) => scratch(geometry, line)).join("");
  // A stroke of no length with round caps is a dot.
  const holes = points.map((point) => `M${geometry.centre(point)}h0`).join("");
  return (
    <svg class="board-layer" viewBox={VIEW_BOX} aria-hidden="true">
      {["ridge", "lit", "shade", "floor"].map((part) => (
        <g key={part} class={`cut-${part}`}>
          <path class="groove" d={grooves} />
          <path class="hole" d={holes} />
        </g>
      ))}
      {coordinates && <Coordinates geometry={geometry} />}
    </svg>
  );
}

/** A thread of gold under each mill. */
export function MillLines({ mills, geometry }: { mills: string[][]; geometry: Geometry }) {
  const threads = mills.map((mill) => scratch(geometry, mill));
  return (
    <svg class="board-layer" viewBox={VIEW_BOX} aria-hidden="true">
      <path class="mill-line" d={threads.join("")} />
    </svg>
  );
}

function arrowPath([x1, y1]: Spot, [x2, y2]: Spot): string {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const back = (by: number, turn: number) =>
    `${x2 - by * Math.cos(angle + turn)} ${y2 - by * Math.sin(angle + turn)}`;
  return `M${x1} ${y1}L${x2} ${y2}M${back(34, 0.6)}L${x2} ${y2}L${back(34, -0.6)}`;
}

function movePath(text: string, geometry: Geometry): string {
  const { from, to, capture } = parseMove(text);
  const cross = capture ? `M${geometry.centre(capture)}m-18-18l36 36m0-36l-36 36` : "";
  if (!to) return cross;
  if (from) return arrowPath(geometry.centre(from), geometry.centre(to)) + cross;
  return `M${geometry.centre(to)}m-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0${cross}`;
}

export function Arrows({ arrows, geometry }: { arrows: readonly Arrow[]; geometry: Geometry }) {
  return (
    <svg class="board-layer" viewBox={VIEW_BOX} aria-hidden="true">
      {arrows.map(({ move, tone = "good" }) => (
        <g key={move + tone} class={`arrow ${tone}`} data-move={move}>
          <path d={movePath(move, geometry)} />
          <path d={movePath(move, geometry)} />
        </g>
      ))}
    </svg>
  );
}
