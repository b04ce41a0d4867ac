import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { dateName } from "../../i18n/format";
import type { RatingPoint } from "../../net/protocol.gen";

const FIRST_RATING = 1500;
const STEPS = [10, 20, 50, 100, 200, 500, 1000];

/** Round numbers, from the top down, that enclose the ratings in at most five steps. */
function gridLines(ratings: number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((size) => most - least <= size * 3) ?? 2000;
  const [bottom, top] = [Math.ceil(least / step) - 1, Math.floor(most / step) + 1];
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}

interface Props {
  points: RatingPoint[];
  /** Whether the points go back to the first game, so that the line can start before it. */
  whole: boolean;
}

/** One step across for each game, so that an evening's play is not a wall. Point at it to read it. */
export function RatingChart({ points, whole }: Props) {
  const [pointed, setPointed] = useState<number | null>(null);
  const lead = whole ? [FIRST_RATING] : [];
  const ratings = [...lead, ...points.map(({ rating }) => Math.round(rating))];
  const lines = gridLines(ratings);
  const [top, bottom] = [Math.max(...lines), Math.min(...lines)];
  const x = (index: number) => (100 * index) / Math.max(1, ratings.length - 1);
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const path = ratings
    .map((rating, index) => `${x(index).toFixed(2)},${y(rating).toFixed(2)}`)
    .join(" ");
  const index = pointed ?? points.length - 1;
  const point = points[index];
  if (!point) return null;
  const best = Math.max(...ratings.slice(lead.length));

  function follow(event: PointerEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const nearest = Math.round(((event.clientX - left) / width) * (ratings.length - 1));
    setPointed(Math.max(0, Math.min(points.length - 1, nearest - lead.length)));
  }

  return (
    <figure class="profile-chart">
      <figcaption class="row spread small">
        <span>
          <b>{Math.round(point.rating)}</b> <span class="muted">· {dateName(point.played_at)}</span>
        </span>
        <span class="muted">{t("profile.best", { rating: best })}</span>
      </figcaption>
      <svg
        role="img"
        aria-label={t("profile.chart", { from: ratings[0] ?? "", to: ratings.at(-1) ?? "" })}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(null)}
      >
        {lines.map((rating) => (
          <g key={rating}>
            <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
            <text x="-8" y={`${y(rating)}%`}>
              {rating}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${path} 100,100`} />
          <polyline points={path} />
        </svg>
        <circle r="5" cx={`${x(index + lead.length)}%`} cy={`${y(Math.round(point.rating))}%`} />
      </svg>
    </figure>
  );
}
