// Puzzles come from a pack on the device, which is topped up whenever there is a link.
import { api, noAnswer, url } from "../../net/http";
import { ifReachable } from "../../net/offline";
import type { PuzzlePack, PuzzleVariant, PuzzleView, Theme } from "../../net/protocol.gen";
import { kept } from "./kept";
import { addResult, isUnsent, progress } from "./results";

const PACK = 40;
const TOP_UP_BELOW = 25;
/** A theme's puzzles join the pack a few at a time, and push its oldest out. */
const THEME_PACK = 10;
const MOST_KEPT = 60;

const packOf = (variant: PuzzleVariant) => kept<PuzzleView[]>(`pack.${variant}`, []);
/** A pack that was asked for before a result arrived may still have that puzzle. */
const finished = new Set<string>();

async function topUp(variant: PuzzleVariant, theme?: Theme): Promise<PuzzleView[]> {
  const query = { variant, theme, count: theme ? THEME_PACK : PACK };
  const { puzzles } = await api.get<PuzzlePack>("/api/puzzles", query);
  const pack = packOf(variant);
  const held = new Set(pack.get().map(({ id }) => id));
  const fresh = puzzles.filter(({ id }) => !held.has(id) && !finished.has(id) && !isUnsent(id));
  pack.set([...pack.get(), ...fresh].slice(-MOST_KEPT));
  return puzzles;
}

/** Fetches more in the background if few are left. */
export function keepStocked(variant: PuzzleVariant): void {
  if (packOf(variant).get().length < TOP_UP_BELOW) topUp(variant).catch(() => undefined);
}

/** The pack's puzzle that is nearest to the solver's rating. A reload gives the same one. */
export async function nextPuzzle(variant: PuzzleVariant, theme?: Theme): Promise<PuzzleView> {
  const rating = progress.peek()?.rating ?? 0;
  const gap = (puzzle: PuzzleView) => Math.abs(puzzle.rating - rating);
  const nearest = () =>
    packOf(variant)
      .get()
      .filter((puzzle) => !theme || puzzle.theme === theme)
      .sort((a, b) => gap(a) - gap(b))[0];
  const fetched = nearest() ? [] : await ifReachable(() => topUp(variant, theme));
  // Someone who has finished a whole theme goes round it again.
  const puzzle = nearest() ?? fetched?.[0];
  if (!puzzle) throw noAnswer();
  return puzzle;
}

/** Null if the server is out of reach. */
export function dailyPuzzle(variant: PuzzleVariant): Promise<PuzzleView | null> {
  return ifReachable(() => api.get<PuzzleView>("/api/puzzles/daily", { variant }));
}

export function puzzleById(id: string): Promise<PuzzleView> {
  return api.get<PuzzleView>(url`/api/puzzles/${id}`);
}

/** Takes a puzzle out of the pack, and has its result counted. */
export function finish({ id, variant }: PuzzleView, solved: boolean): void {
  const pack = packOf(variant);
  finished.add(id);
  pack.set(pack.get().filter((puzzle) => puzzle.id !== id));
  addResult({ id, solved });
}
