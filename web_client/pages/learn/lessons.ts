// The lessons' steps, and how far this device has come through them.
import { millWord, VARIANTS } from "../../board";
import { recall, remember } from "../../device/storage";
import { translate } from "../../i18n";
import data from "./lessons.json";

export type LessonId = keyof typeof data;

/** One move for the learner to find. A move that is listed without a capture may have any. */
export interface Turn {
  accept: string[];
  /** Tempting wrong moves, each with the key of its own explanation. */
  slips?: { move: string; why: string }[];
  /** Black plays the first of these that is legal. */
  replies?: string[];
}

/** The learner is White. `id` names the step's words. */
export interface Step {
  id: string;
  position: string;
  lastMove?: string;
  rings?: string[];
  turns: Turn[];
}

export const LESSONS: Record<LessonId, Step[]> = data;

export function isLesson(id: string): id is LessonId {
  return Object.keys(LESSONS).includes(id);
}

export function fits(move: string, listed: string): boolean {
  return move === listed || move.startsWith(`${listed}x`);
}

type Part = "title" | "task" | "again" | "tip" | "done";

export function stepText(lesson: LessonId, step: Step, part: Part): string {
  const values = { mill: millWord(lesson), pieces: VARIANTS[lesson].pieces };
  return translate(`lesson.steps.${step.id}.${part}`, values) ?? "";
}

export function finishedSteps(lesson: LessonId): Step[] {
  const ids = recall(`lesson.${lesson}`);
  return LESSONS[lesson].filter(({ id }) => Array.isArray(ids) && ids.includes(id));
}

export function rememberFinished(lesson: LessonId, steps: Step[]): void {
  remember(
    `lesson.${lesson}`,
    steps.map(({ id }) => id),
  );
}
