// The open challenges to and from the player, on whichever page they are.
import { computed, signal } from "@preact/signals";
import { playSound } from "../device/sound";
import { t } from "../i18n";
import { api, url } from "../net/http";
import { isFromSeek } from "../net/opponents";
import type { Challenge, NewChallenge, OwnGame, Snapshot } from "../net/protocol.gen";
import { ensurePlayer, me } from "../net/session";
import { socket } from "../net/socket";
import { announce, toast } from "../ui";
import { onState, ownState } from "./state";
import { missingFrom, type OwnState } from "./state-changes";

/** Those that were answered in this tab, which need not wait for the state to say so. */
const answered = signal<string[]>([]);
const dismissedHere = new Set<string>();
const declined = new Set<string>();
/** The players whom this tab has challenged or accepted, and expects a game with. */
const expected = new Set<string>();

/** The oldest first. */
export const challenges = computed(() =>
  (ownState.value?.challenges ?? [])
    .filter(({ id }) => !answered.value.includes(id))
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at)),
);

export function isMine(challenge: Challenge): boolean {
  return challenge.challenger.id === me.peek()?.id;
}

const otherParty = (it: Challenge) => (isMine(it) ? it.opponent : it.challenger);

/** Whether a game that has just begun came from a challenge made or accepted in this tab. */
export function wasAskedFor(game: OwnGame): boolean {
  return !isFromSeek(game) && !!game.opponent && expected.delete(game.opponent.id);
}

export async function sendChallenge(terms: NewChallenge): Promise<void> {
  await ensurePlayer();
  expected.add((await api.post<Challenge>("/api/challenges", terms)).opponent.id);
}

/** Offers a rematch, or accepts the opponent's offer of one. */
export function askForRematch(game: string): Promise<Challenge> {
  return api.post<Challenge>(url`/api/games/${game}/rematch`);
}

/** The same, for going on from the board of a Shax game that was drawn with no jare. */
export function askToPlayOn(game: string): Promise<Challenge> {
  return api.post<Challenge>(url`/api/games/${game}/play-on`);
}

async function answering<Answer>({ id }: Challenge, request: Promise<Answer>): Promise<Answer> {
  const answer = await request;
  answered.value = [...answered.peek(), id];
  return answer;
}

/** Declines a challenge, or withdraws one's own. */
export function dismiss(challenge: Challenge): Promise<void> {
  dismissedHere.add(challenge.id);
  return answering(challenge, api.delete(url`/api/challenges/${challenge.id}`));
}

export function accept(challenge: Challenge): Promise<Snapshot> {
  expected.add(challenge.challenger.id);
  return answering(challenge, api.post<Snapshot>(url`/api/challenges/${challenge.id}/accept`));
}

/** Says that a challenge is over, unless a game or a new challenge has taken its place. */
function sayEnding(challenge: Challenge, state: OwnState): void {
  const { id, name } = otherParty(challenge);
  const successors = [
    ...state.games.filter((game) => game.opponent?.id === id),
    ...state.challenges.filter((other) => otherParty(other).id === id),
  ];
  const made_ms = Date.parse(challenge.created_at);
  if (successors.some(({ created_at }) => Date.parse(created_at) >= made_ms)) return;
  expected.delete(id);
  if (dismissedHere.delete(challenge.id)) return;
  if (!isMine(challenge)) toast(t("lobby.challenge.theirsGone", { name }));
  else if (!declined.delete(challenge.id)) toast(t("lobby.challenge.mineGone", { name }));
  else if (challenge.position) toast(t("game.declined.playOn"));
  else if (challenge.rematch_of) toast(t("game.declined.rematch", { name }));
  else toast(t("lobby.challenge.declined", { name }));
}

export function followChallenges(): void {
  // The state says that a challenge has gone. This comes just before, and can say why.
  socket.on("challenge", ({ challenge }) => {
    if (challenge.status === "declined" && isMine(challenge)) declined.add(challenge.id);
  });
  onState((state, before) => {
    if (!before) return;
    for (const challenge of missingFrom(state.challenges, before.challenges))
      sayEnding(challenge, state);
    for (const challenge of missingFrom(before.challenges, state.challenges)) {
      if (isMine(challenge) || challenge.rematch_of) continue;
      playSound("notice");
      announce(t("lobby.challenge.from", { name: challenge.challenger.name }));
    }
  });
}
