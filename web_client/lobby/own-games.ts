// The player's unfinished games.
import { computed } from "@preact/signals";
import { url } from "../net/http";
import { opponentKind } from "../net/opponents";
import type { OwnGame } from "../net/protocol.gen";
import { path } from "../shell/router";
import { ownState } from "./state";

export const pageOf = (game: { id: string }) => url`/game/${game.id}`;

export const isAgainstPerson = (game: OwnGame) =>
  game.status === "playing" && opponentKind(game) === "person";

/** Those in which it is the player's turn come first, and then the newest. */
export const ownGames = computed(() =>
  [...(ownState.value?.games ?? [])].sort(
    (a, b) => +b.your_turn - +a.your_turn || Date.parse(b.created_at) - Date.parse(a.created_at),
  ),
);

/** A timed game that the player is not at, and that their opponent could soon claim. */
export const unattended = computed(() =>
  ownGames.value.find(
    (game) => isAgainstPerson(game) && game.time_control && pageOf(game) !== path.value,
  ),
);
