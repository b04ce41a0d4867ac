// What a player should notice without looking at the board.
import { useEffect, useRef } from "preact/hooks";
import { playSound } from "../../device/sound";
import { t } from "../../i18n";
import { declinedByMoving } from "../../net/game-events";
import type { OfferKind, Side } from "../../net/protocol.gen";
import { useSocket } from "../../net/socket";
import { useTitleAlert } from "../../shell/title";
import { toast, toastError } from "../../ui";
import type { GameProps } from "./seat";

/** Keeps the screen lit, so that a phone does not doze off while its clock runs. */
function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    function take(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    }
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

export function useAlerts({ live, game, seat }: GameProps): void {
  useTitleAlert(seat.toMove && seat.side ? t("game.yourTurn") : null);
  useWakeLock(seat.playing && game.status === "playing" && game.clock !== null);

  const status = useRef(game.status);
  useEffect(() => {
    if (status.current === game.status) return;
    status.current = game.status;
    const won = game.winner && game.winner === (seat.side ?? game.winner);
    playSound(game.status === "playing" ? "notice" : won ? "win" : "end");
  }, [game.status]);

  const refusal = live.refusal.value;
  useEffect(() => {
    if (!refusal) return;
    playSound("refused");
    toastError(refusal);
  }, [refusal]);

  const failure = live.requests.failure.value;
  useEffect(() => {
    if (failure) toastError(failure.reason === "dropped" ? t("game.dropped") : failure.reason);
  }, [failure]);

  useEffect(() => {
    let before = game;
    return live.game.subscribe((after) => {
      const kind = after && seat.side && declinedByMoving(before, after, seat.side);
      if (kind) toast(t(`game.movedOn.${kind}`));
      before = after ?? before;
    });
  }, [seat.side]);

  // An offer has left the game's state by the time that its refusal is heard here.
  const offeredBy = useRef<Partial<Record<OfferKind, Side>>>({});
  for (const { kind, side } of game.offers) offeredBy.current[kind] = side;
  useSocket("offered", ({ game: id, kind, side }) => {
    if (id === game.id) offeredBy.current[kind] = side;
  });
  useSocket("declined", ({ game: id, kind, side }) => {
    const mine = offeredBy.current[kind] === seat.side;
    if (id === game.id && mine && side !== seat.side) toast(t(`game.declined.${kind}`));
  });
  useSocket("time_given", ({ game: id, side }) => {
    if (id === game.id && seat.side) toast(t(`game.slow.${side === seat.side ? "got" : "gave"}`));
  });
  useSocket("took_back", ({ game: id, count }) => {
    if (id === game.id) toast(t("game.tookBack", { count }));
  });
}
