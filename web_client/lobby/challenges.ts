// The open challenges to and from the player, on whichever page they are.
import { signal } from "@preact/signals";
import { playSound } from "../device/sound";
import { t } from "../i18n";
import { api, url } from "../net/http";
import type { Challenge, Challenges, NewChallenge, Snapshot } from "../net/protocol.gen";
import { ensurePlayer, me } from "../net/session";
import { socket } from "../net/socket";
import { announce, toast } from "../ui";

export const challenges = signal<Challenge[]>([]);

/** News from two nodes can cross, so a challenge that has closed is never opened again. */
const closed = new Set<string>();
const madeHere = new Set<string>();
const begunHere = new Set<string>();

export function isMine(challenge: Challenge): boolean {
  return challenge.challenger.id === me.peek()?.id;
}

/** Whether a game came from a challenge that was made in this tab. */
export function wasAskedFor(game: string): boolean {
  return begunHere.has(game);
}

function forget(id: string): void {
  closed.add(id);
  challenges.value = challenges.peek().filter((other) => other.id !== id);
}

function learn(challenge: Challenge): void {
  const { id, status, game, challenger, opponent, rematch_of } = challenge;
  if (game && madeHere.has(id)) begunHere.add(game);
  if (status === "declined" && isMine(challenge))
    toast(
      t(rematch_of ? "game.declined.rematch" : "lobby.challenge.declined", { name: opponent.name }),
    );
  if (status !== "open") forget(id);
  if (closed.has(id) || challenges.peek().some((other) => other.id === id)) return;
  challenges.value = [...challenges.peek(), challenge];
  if (isMine(challenge) || rematch_of) return;
  playSound("notice");
  announce(t("lobby.challenge.from", { name: challenger.name }));
}

export async function sendChallenge(terms: NewChallenge): Promise<void> {
  await ensurePlayer();
  const challenge = await api.post<Challenge>("/api/challenges", terms);
  madeHere.add(challenge.id);
  learn(challenge);
}

/** Offers a rematch, or accepts the opponent's offer of one. */
export async function askForRematch(game: string): Promise<Challenge> {
  const challenge = await api.post<Challenge>(url`/api/games/${game}/rematch`);
  learn(challenge);
  return challenge;
}

/** An answer that fails may leave the challenge open, so the server is asked what stands. */
function closing<Answer>(id: string, request: Promise<Answer>): Promise<Answer> {
  request.then(() => forget(id), reload);
  return request;
}

/** Declines a challenge, or withdraws one's own. */
export function dismiss({ id }: Challenge): Promise<void> {
  return closing(id, api.delete(url`/api/challenges/${id}`));
}

export function accept({ id }: Challenge): Promise<Snapshot> {
  return closing(id, api.post<Snapshot>(url`/api/challenges/${id}/accept`));
}

/** Catches up with what came and went while there was no socket to say so. */
async function reload(): Promise<void> {
  if (socket.status.peek() === "connecting") return;
  const known = new Set(challenges.peek());
  // A failure needs no answer here: the socket shows the outage, and this runs again after it.
  const answer = me.peek()
    ? await api.get<Challenges>("/api/challenges").catch(() => null)
    : { challenges: [] };
  if (!answer) return;
  const meanwhile = challenges.peek().filter((challenge) => !known.has(challenge));
  const byId = new Map([...answer.challenges, ...meanwhile].map((c) => [c.id, c]));
  challenges.value = [...byId.values()].filter(({ id }) => !closed.has(id));
}

export function followChallenges(): void {
  socket.on("challenge", ({ challenge }) => learn(challenge));
  socket.whenOpen(reload);
  me.subscribe(() => void reload());
}
