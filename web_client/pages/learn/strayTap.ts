import { type Choice, type Position, parseMove } from "../../board";
import { optionsFor } from "../../board/choice";
import { t } from "../../i18n";

/** Words for a tap that leads to none of the engine's legal moves, from what the finger hit. */
export function strayTapText(
  { cells, turn, step }: Position,
  legal: readonly string[],
  choice: Choice,
  point: string,
): string | undefined {
  const { movable, destinations, removable } = optionsFor(legal, choice);
  if ([...movable, ...destinations, ...removable].includes(point)) return undefined;
  const hit = cells[point] && (cells[point] === turn ? "own" : "other");
  // While a capture is being chosen, a tap anywhere else only cancels it.
  if (choice.to) return hit === "other" ? t("lesson.protected", { point }) : undefined;
  if (removable.length) return t(hit ? "causes.own_piece" : "causes.point_empty", { point });
  if (!parseMove(legal[0] ?? "").from) return t("causes.point_taken", { point });
  if (hit === "own") return t(step === "f" ? "causes.must_free" : "lesson.stuck", { point });
  if (choice.from) return t(hit ? "causes.point_taken" : "causes.not_adjacent", { point });
  return t(hit ? "causes.not_your_piece" : "lesson.pickFirst", { point });
}
