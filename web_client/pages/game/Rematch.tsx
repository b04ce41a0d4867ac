import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { askForRematch, askToPlayOn, challenges, dismiss, isMine } from "../../lobby/challenges";
import { api, url } from "../../net/http";
import { opponentKind } from "../../net/opponents";
import type { Challenge, Series } from "../../net/protocol.gen";
import { socket, useSocket } from "../../net/socket";
import { navigate } from "../../shell/router";
import { useTitleAlert } from "../../shell/title";
import { Button, useAction, useLoad } from "../../ui";
import { Question } from "./Question";
import type { GameProps } from "./seat";

export interface Rematch {
  series: Series | undefined;
  /** The offer that stands, if one does. */
  offer: "mine" | "theirs" | null;
  /** What it is for: a rematch, or playing on from this board under the traditional rules. */
  kind: "rematch" | "playOn";
  busy: boolean;
  /** Each of these two makes its offer, or accepts the opponent's. */
  ask: () => void;
  playOn: () => void;
  refuse: () => void;
}

export function useRematch({ live, game }: GameProps): Rematch {
  const open = challenges.value.find((challenge) => challenge.rematch_of === game.id);
  const [run, busy] = useAction();
  const scored =
    !live.device &&
    ["person", "computer"].includes(opponentKind(game)) &&
    game.status !== "waiting";
  const series = useLoad(
    async () => (scored ? api.get<Series>(url`/api/games/${game.id}/series`) : undefined),
    [game.status],
  );
  // An offer may have been accepted while the socket was down.
  useEffect(
    () => (game.status === "ended" ? socket.whenMended(series.reload) : undefined),
    [game.status],
  );

  useSocket("rematched", (message) => message.game === game.id && series.reload());

  function follow({ game: next }: Challenge): void {
    if (next) navigate(url`/game/${next}`);
  }

  return {
    series: series.data,
    offer: open ? (isMine(open) ? "mine" : "theirs") : null,
    kind: open?.position ? "playOn" : "rematch",
    busy,
    ask: () => run(live.device?.rematch ?? (() => askForRematch(game.id).then(follow))),
    playOn: () => run(live.device?.playOn ?? (() => askToPlayOn(game.id).then(follow))),
    refuse: () => open && run(() => dismiss(open)),
  };
}

export function RematchQuestion({ rematch }: { rematch: Rematch }) {
  const { kind } = rematch;
  const name = t(kind === "playOn" ? "game.playOn.action" : "game.rematch");
  useTitleAlert(rematch.offer === "theirs" ? name : null);
  if (!rematch.offer) return null;
  if (rematch.offer === "mine")
    return (
      <Question key={`mine-${kind}`} text={t(`game.sent.${kind}`)}>
        <Button onClick={rematch.refuse}>{t("game.withdraw")}</Button>
      </Question>
    );
  return (
    <Question key={`theirs-${kind}`} urgent text={t(`game.offered.${kind}`)}>
      <Button onClick={rematch.refuse}>{t("common.decline")}</Button>
      <Button
        kind="primary"
        busy={rematch.busy}
        onClick={kind === "playOn" ? rematch.playOn : rematch.ask}
      >
        {t("common.accept")}
      </Button>
    </Question>
  );
}
