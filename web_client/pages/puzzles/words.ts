// A puzzle in words: its task, why a move missed, and the point of its solution.
import { millWord, opponent, parsePosition } from "../../board";
import { t } from "../../i18n";
import { sideName } from "../../i18n/format";
import type { PuzzleVariant, PuzzleView, Theme } from "../../net/protocol.gen";
import { outcome, type Position, write } from "../../rules";
import { endingText, madeMill, moveSentence } from "../../table";
import { type Miss, positionsOf, unstoppablePoint } from "./attempt";

function valuesOf({ variant, position, moves, solution }: PuzzleView) {
  const other = sideName(opponent(parsePosition(variant, position).turn));
  return { other, mill: millWord(variant), count: moves, move: solution[0] ?? "" };
}

export function themeName(variant: PuzzleVariant, theme: Theme): string {
  return t(`puzzles.themes.${theme}`, { mill: millWord(variant) });
}

export function taskText(puzzle: PuzzleView): string {
  return t(`puzzles.goals.${puzzle.goal}`, valuesOf(puzzle));
}

export function missText(puzzle: PuzzleView, played: readonly string[], miss: Miss): string {
  const { variant, goal } = puzzle;
  const { move, reply, last } = miss;
  const values = valuesOf(puzzle);
  const route = (text: string) => text.replace(/x.*/, "");
  const wrongPiece = last && puzzle.accepted.some((right) => route(right) === route(move));
  const verdict = t(
    wrongPiece ? "puzzles.miss.piece" : last ? "puzzles.miss.last" : "puzzles.miss.slow",
    values,
  );
  if (!reply) return verdict;

  const [before, after] = positionsOf(puzzle, [...played, move, reply]).slice(-2) as Position[];
  if (!before || !after) return verdict;
  const answer = moveSentence(variant, before.turn, reply, write(after));
  if (wrongPiece || goal === "win" || !madeMill(variant, reply, write(after)) || before.step)
    return `${answer} ${verdict}`;
  return `${answer} ${t(goal === "first_jare" ? "puzzles.miss.jare" : "puzzles.miss.lost", values)}`;
}

/** Why the finished `line` worked. */
export function pointText(puzzle: PuzzleView, line: readonly string[]): string {
  const { variant, goal, theme } = puzzle;
  const values = valuesOf(puzzle);
  const positions = positionsOf(puzzle, line);
  const [beforeReply, , end] = positions.slice(-3) as [Position, Position, Position];
  const ending = outcome(end);
  if (ending) return endingText({ variant, ...ending });
  if (goal !== "capture" && goal !== "win") return t(`puzzles.points.${goal}`, values);
  if (theme === "blockade") return t("puzzles.points.twice", values);
  if (theme === "swinging_jare") return t("puzzles.points.outAndBack", values);

  const key = t("puzzles.points.key", values);
  if (beforeReply.turn === positions[0]?.turn) return key;
  const point = unstoppablePoint(puzzle, beforeReply);
  return `${key} ${t(point ? "puzzles.points.sure" : "puzzles.points.either", { ...values, point: point ?? "" })}`;
}
