// Going on from one slow game to the next that waits for the player's move.
import { useEffect, useRef } from "preact/hooks";
import { settings } from "../../device/settings";
import { waitingGames } from "../../inbox/news";
import { pageOf } from "../../lobby/own-games";
import { navigate } from "../../shell/router";
import type { GameProps } from "./seat";

/** Long enough to see that the move has been taken. */
const LINGER_MS = 900;

/** The page of the most urgent other slow game in which it is the player's turn. */
export function nextWaiting({ game, seat }: GameProps): string | undefined {
  if (!game.days_per_move || !seat.playing) return undefined;
  const next = waitingGames.value.find(({ id }) => id !== game.id);
  return next && pageOf(next);
}

/**
 * Goes there once the server has a move made on this page, unless the player is `busy` here or
 * touches the page meanwhile. A result, or a second turn running, keeps them too.
 */
export function useGoingOn(props: GameProps, busy: boolean): void {
  const { live, game, seat } = props;
  const sent = live.pending.value !== null;
  const wasSent = useRef(false);
  useEffect(() => {
    const answered = wasSent.current && !sent;
    wasSent.current = sent;
    const next = nextWaiting(props);
    const done = answered && game.status === "playing" && !seat.toMove;
    if (!done || !next || busy || !settings.peek().goToNextGame) return undefined;
    const timer = setTimeout(() => navigate(next), LINGER_MS);
    const stay = () => clearTimeout(timer);
    addEventListener("pointerdown", stay);
    addEventListener("keydown", stay);
    return () => {
      stay();
      removeEventListener("pointerdown", stay);
      removeEventListener("keydown", stay);
    };
  }, [sent, seat.toMove, game.status]);
}
