// Games that begin or end while the player is on another page: going to them, or saying so.
import { computed, signal } from "@preact/signals";
import { playSound } from "../device/sound";
import { t } from "../i18n";
import { isFromSeek } from "../net/opponents";
import type { OwnGame } from "../net/protocol.gen";
import { navigate, path } from "../shell/router";
import { mustStayHere } from "../shell/stay";
import { announce, playerName, toast } from "../ui";
import { wasAskedFor } from "./challenges";
import { isAgainstPerson, ownGames, pageOf } from "./own-games";
import { isFromLiveSeek, wasSought } from "./seeking";
import { onState } from "./state";
import { missingFrom, type OwnState } from "./state-changes";

const ALERT_MS = 5000;

const unvisited = signal<string[]>([]);
/** A game that began while the player was busy with something else. */
export const begun = computed(() => ownGames.value.find(({ id }) => unvisited.value.includes(id)));
/** True from when an opponent comes until a moment after the player has had a chance to see it. */
export const arrived = signal(false);

export function dismissBegun(page: string): void {
  unvisited.value = unvisited.peek().filter((id) => pageOf({ id }) !== page);
}

function calmTitle(): void {
  if (!document.hidden) setTimeout(() => (arrived.value = false), ALERT_MS);
  else document.addEventListener("visibilitychange", calmTitle, { once: true });
}

/** An untimed game with the computer can wait. One with a person, or with a clock, cannot. */
function isAtLiveGame(): boolean {
  const game = ownGames.peek().find((own) => pageOf(own) === path.peek());
  return game?.status === "playing" && (isAgainstPerson(game) || !!game.time_control);
}

/** Whether the game stood in the state as an invitation, a challenge or a seek before it began. */
function wasAwaited(game: OwnGame, { games, challenges, seeks }: OwnState): boolean {
  if (isFromSeek(game)) return isFromLiveSeek(game) && seeks.length > 0;
  const asked = challenges.some(({ opponent }) => opponent.id === game.opponent?.id);
  return asked || games.some(({ id }) => id === game.id);
}

/** Joining an arena asks for its games, and there is little time to make the first move. */
const isInArena = (game: OwnGame) => !!game.tournament && !!game.time_control;

function began(game: OwnGame, wanted: boolean, awaited: boolean): void {
  if (path.peek() === pageOf(game)) return;
  playSound("notice");
  announce(t("lobby.arrived"));
  arrived.value = true;
  calmTitle();
  const idle = awaited && path.peek() === "/" && !document.hidden;
  const follows = !!game.rematch_of && path.peek() === pageOf({ id: game.rematch_of });
  if ((wanted || idle || follows) && !isAtLiveGame() && !mustStayHere()) navigate(pageOf(game));
  else unvisited.value = [...unvisited.peek(), game.id];
}

export function followArrivals(): void {
  path.subscribe(dismissBegun);
  onState(({ games }, before) => {
    const played = games.filter(isAgainstPerson);
    const earlier = before?.games.filter(isAgainstPerson);
    for (const game of missingFrom(earlier ?? [], played)) {
      const wanted = wasSought(game) || wasAskedFor(game) || isInArena(game);
      if (earlier || wanted) began(game, wanted, !!before && wasAwaited(game, before));
    }
    for (const game of missingFrom(played, earlier ?? [])) {
      const seen = [game, ...games.filter((next) => next.rematch_of === game.id)];
      if (seen.some((shown) => pageOf(shown) === path.peek())) continue;
      toast(t("lobby.own.over", { name: playerName(game.opponent ?? null) }));
    }
  });
}
