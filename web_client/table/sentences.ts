// What the state of a game comes to in plain words.
import {
  type Choice,
  filledMills,
  millWord,
  opponent,
  type Position,
  parseMove,
  parsePosition,
  pointsOf,
  VARIANTS,
} from "../board";
import { t, translate } from "../i18n";
import { sideName } from "../i18n/format";
import type { Reason, Side, VariantId } from "../net/protocol.gen";

export type Phase = "placement" | "removal" | "movement" | "flying";

export function phaseOf(variant: VariantId, { step, hand, turn, cells }: Position): Phase {
  if (step.startsWith("r")) return "removal";
  if (hand[turn] > 0) return "placement";
  return VARIANTS[variant].flying && pointsOf(cells, turn).length === 3 ? "flying" : "movement";
}

/** What the side to move must do: said to them if `active`, else to someone who waits. */
export function promptText(
  variant: VariantId,
  text: string,
  active: boolean,
  choice: Choice = {},
): string {
  const position = parsePosition(variant, text);
  const task = position.step === "f" ? "freeing" : phaseOf(variant, position);
  const values = {
    side: sideName(position.turn),
    other: sideName(opponent(position.turn)),
    mill: millWord(variant),
  };
  if (!active) return t(`prompt.wait.${task}`, values);
  if (choice.to) return t("prompt.capture", values);
  return t(choice.from ? "prompt.destination" : `prompt.do.${task}`, values);
}

/** "White moved d6 to d5, made a jare and took b4." `after` is the position that it led to. */
export function moveSentence(variant: VariantId, side: Side, move: string, after: string): string {
  const { from = "", to = "", capture = "" } = parseMove(move);
  const values = { side: sideName(side), from, to, capture, mill: millWord(variant) };
  if (!to) return t("said.removed", values);
  const parts = [t(from ? "said.moved" : "said.placed", values)];
  if (madeMill(variant, move, after)) parts.push(t("said.mill", values));
  if (capture) parts.push(t("said.captured", values));
  return parts.join(" ");
}

export function madeMill(variant: VariantId, move: string, after: string): boolean {
  const { to = "" } = parseMove(move);
  return filledMills(variant, parsePosition(variant, after).cells).flat().includes(to);
}

export interface Ending {
  variant: VariantId;
  winner: Side | null;
  reason: Reason | null;
}

/** "White wins", "Draw", "Game aborted"; or "You win" when `viewer` played that side. */
export function resultText({ winner, reason }: Omit<Ending, "variant">, viewer?: Side | null) {
  if (reason === "aborted" || reason === "unfinished") return t(`result.${reason}`);
  if (!winner) return t("result.draw");
  if (viewer) return t(viewer === winner ? "result.won" : "result.lost");
  return t("result.wins", { side: sideName(winner) });
}

/** Why the game ended: "Black has only two pieces left." */
export function endingText({ variant, winner, reason }: Ending): string {
  const values = {
    winner: winner ? sideName(winner) : "",
    loser: winner ? sideName(opponent(winner)) : "",
    mill: millWord(variant),
    limit: VARIANTS[variant].quietLimit,
  };
  return translate(`ending.${winner ? "won" : "drawn"}.${reason}`, values) ?? t("ending.other");
}
