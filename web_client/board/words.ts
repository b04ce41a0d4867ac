// The board in words, for those who cannot see it.
import { t } from "../i18n";
import { VARIANTS, type VariantId } from "./boards.gen";
import type { Options } from "./choice";
import { type Cells, type Position, pointsOf, type Side } from "./notation";
import type { Result } from "./results";

/** "jare" or "mill", whichever the variant's players say. */
export function millWord(variant: VariantId): string {
  return t(VARIANTS[variant].firstJare ? "board.jare" : "board.mill");
}

export function describePosition({ cells }: Position): string {
  const list = (side: Side) => pointsOf(cells, side).join(", ") || t("board.none");
  return t("board.position", { white: list("white"), black: list("black") });
}

interface Scene {
  cells: Cells;
  inMill: string[];
  options: Options;
  selected?: string;
  results: Record<string, Result | undefined>;
}

export function describePoint(variant: VariantId, point: string, scene: Scene): string {
  const { cells, inMill, options, selected } = scene;
  const result = scene.results[point];
  const words = [
    point,
    t(`board.${cells[point] ?? "empty"}`),
    inMill.includes(point) && t("board.inMill", { mill: millWord(variant) }),
    point === selected
      ? t("board.selected")
      : options.movable.includes(point) && t("board.movable"),
    selected && options.destinations.includes(point) && t("board.destination"),
    options.removable.includes(point) && t("board.removable"),
    result && t(`exact.moves.${result}`),
  ];
  return words.filter(Boolean).join(", ");
}
