import { signal } from "@preact/signals";
import type { GameSummary } from "./protocol.gen";

/** The unfinished games on this device. `continues` is the id of the online game that one was. */
export const localGames = signal<(GameSummary & { continues?: string })[]>([]);
