// The player's seek. It outlives the start screen, so that they can play or read while they wait.
// On the server it dies with its socket, so the tab that began it posts it again on the next.
import { computed, effect, signal } from "@preact/signals";
import { keepOverReload } from "../device/storage";
import { t } from "../i18n";
import { checkOnline } from "../net/http";
import { isFromSeek } from "../net/opponents";
import type { OwnGame, Seek } from "../net/protocol.gen";
import { ensurePlayer, me } from "../net/session";
import { socket } from "../net/socket";
import { toast } from "../ui";
import { onState, ownState, stateIsCurrent } from "./state";
import type { OwnState } from "./state-changes";

export type SeekTerms = Omit<Seek, "type" | "ref">;

interface Search {
  terms: SeekTerms;
  player: string;
  since_ms: number;
  /** The games that were being played when it was first posted. */
  earlier?: string[];
}

const REF = "seek";
const RETRY_MS = 2000;

/** What this tab is looking for. */
const search = signal<Search | null>(null);
/** Seeks that were stopped here, though the server may not have heard yet. */
const stopped = signal<string[]>([]);
/** On the socket that is open: whether the search was sent, and the id that it was given. */
let sent = false;
let postedAs: string | undefined;
let accepting = false;
let found: string | undefined;

/** The search that is running, from this tab or another. Only this tab's has `since_ms`. */
export const seeking = computed<{ terms: SeekTerms; since_ms?: number } | null>(() => {
  if (search.value) return search.value;
  const terms = ownState.value?.seeks.find(({ id }) => !stopped.value.includes(id));
  return terms ? { terms } : null;
});
/** Why the last seek, or the last try at accepting one, was refused. */
export const seekRefusal = signal<unknown>(null);

export const isFromLiveSeek = (game: OwnGame) => isFromSeek(game) && !game.days_per_move;
const inPlay = ({ games }: OwnState) => games.filter(({ status }) => status === "playing");

/** Waits for the state, since the search may have become a game while the link was down. */
function post(): void {
  const [own, state] = [search.peek(), ownState.peek()];
  if (!own || !state || sent || !stateIsCurrent() || own.player !== me.peek()?.id) return;
  own.earlier ??= inPlay(state).map(({ id }) => id);
  sent = socket.send({ type: "seek", ref: REF, ...own.terms });
}

export async function startSeeking(terms: SeekTerms): Promise<void> {
  const player = await ensurePlayer();
  seekRefusal.value = null;
  search.value = { terms, player: player.id, since_ms: Date.now() };
  sent = false;
  postedAs = undefined;
  post();
}

/** Ends this tab's search without telling the server, which has ended it or is about to. */
function forgetSearch(): void {
  if (postedAs) stopped.value = [...stopped.peek(), postedAs];
  search.value = null;
  postedAs = undefined;
}

export function stopSeeking(): void {
  const seeks = ownState.peek()?.seeks.map(({ id }) => id) ?? [];
  if (search.peek()) socket.send({ type: "cancel_seek" });
  else for (const seek of seeks) socket.send({ type: "cancel_seek", seek });
  stopped.value = seeks;
  forgetSearch();
}

export async function acceptSeek(seek: string, variant?: SeekTerms["variants"][0]): Promise<void> {
  checkOnline();
  await ensurePlayer();
  seekRefusal.value = null;
  accepting = true;
  await socket.submit({ type: "accept_seek", ref: "accept", seek, variant });
}

/** Whether a game that has just begun is the one that this tab was looking for. */
export function wasSought(game: OwnGame): boolean {
  const sought = game.id === found || (accepting && isFromLiveSeek(game));
  if (sought) accepting = false;
  return sought;
}

function follow(state: OwnState): void {
  const earlier = search.peek()?.earlier;
  const begun = earlier ? inPlay(state).filter(({ id }) => !earlier.includes(id)) : [];
  const paired = begun.find(isFromLiveSeek);
  if (paired || begun.some((game) => game.time_control)) {
    found = paired?.id;
    stopSeeking();
    if (!paired) toast(t("lobby.waiting.withdrawn"));
  }
  // A stop that the link lost: the server still holds the seek for a socket that has gone.
  for (const { id } of state.seeks)
    if (stopped.peek().includes(id)) socket.send({ type: "cancel_seek", seek: id });
  post();
}

export function followSeeking(): void {
  search.value = keepOverReload("search", () => search.peek());
  me.subscribe((player) => {
    if (player !== undefined && search.peek() && player?.id !== search.peek()?.player)
      forgetSearch();
    post();
  });
  socket.whenOpen(() => {
    sent = false;
    postedAs = undefined;
  });
  onState(follow);
  effect(() => (search.value ? socket.attend() : undefined));
  socket.on("seeking", ({ seek }) => {
    if (seek && !search.peek()) stopped.value = [...stopped.peek(), seek.id];
    else if (seek) postedAs = seek.id;
    else if (postedAs) forgetSearch();
  });
  socket.on("error", (error) => {
    if (error.ref === REF && error.code === "unavailable") {
      sent = false;
      return void setTimeout(post, RETRY_MS);
    }
    if (error.ref === REF) stopSeeking();
    else if (error.ref === "accept") accepting = false;
    else return;
    seekRefusal.value = error;
  });
}
