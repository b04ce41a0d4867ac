// A game against the computer, or on one device, needs no server, and can leave a lost link behind.
import { useEffect } from "preact/hooks";
import { TOP_LEVEL } from "../../computer/levels.gen";
import { t } from "../../i18n";
import { offlinePlay } from "../../net/offline";
import { opponentKind } from "../../net/opponents";
import { socket } from "../../net/socket";
import { Button, useAction } from "../../ui";
import { Question } from "./Question";
import type { GameProps } from "./seat";

export function canGoOnHere({ live, game, seat }: GameProps): boolean {
  const alone = ["computer", "self"].includes(opponentKind(game));
  return alone && seat.playing && game.status === "playing" && !live.device;
}

/** Fetches the computer for this variant while there is a link to fetch it over. */
export function useComputerAtHand(props: GameProps): void {
  const wanted = canGoOnHere(props) && opponentKind(props.game) === "computer";
  useEffect(() => {
    if (!wanted) return undefined;
    const stop = socket.on("pong", () => {
      stop();
      offlinePlay()
        .then(({ prepareComputer }) => prepareComputer(props.game.variant))
        .catch(() => undefined);
    });
    return stop;
  }, [wanted]);
}

export function GoOnHere({ live, game }: GameProps) {
  const [run, busy] = useAction();
  const tooStrong = (game.white?.level ?? game.black?.level ?? 0) > TOP_LEVEL;
  const goOn = async () => (await offlinePlay()).goOnHere(game, live.pending.peek()?.move);
  return (
    <Question text={t(tooStrong ? "offline.offerWeaker" : "offline.offer", { level: TOP_LEVEL })}>
      <Button kind="primary" busy={busy} onClick={() => run(goOn)}>
        {t("offline.goOn")}
      </Button>
    </Question>
  );
}
