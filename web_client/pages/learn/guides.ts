// What each variant's rules page holds. It is all in the bundle, so that it opens offline.
import { millWord, VARIANTS } from "../../board";
import { translate } from "../../i18n";
import type { VariantId } from "../../net/protocol.gen";
import diagrams from "./diagrams.json";
import guides from "./guides.json";

export interface Diagram {
  position: string;
  arrows?: string[];
  rings?: string[];
}

/** The keys of some passages, each with the name of its diagram if it has one. */
export type Passages = Record<string, string | null>;

interface Guide {
  cover: string;
  history: string;
  play: Passages;
  tips: Passages;
  questions: string[];
  choices: string[];
}

export const GUIDES: Record<VariantId, Guide> = guides;
export const DIAGRAMS: Record<string, Diagram> = diagrams;

export function guideText(variant: VariantId, key: string): string {
  const { pieces, quietLimit: limit } = VARIANTS[variant];
  return translate(`rules.${key}`, { pieces, limit, mill: millWord(variant) }) ?? key;
}
