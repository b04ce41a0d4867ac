import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { GameView } from "../../net/game-events";
import { api, url } from "../../net/http";
import type { Challenge, Challenges, Series } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { socket, useSocket } from "../../net/socket";
import { navigate } from "../../shell/router";
import { useTitleAlert } from "../../shell/title";
import { Button, toast, useAction, useLoad } from "../../ui";
import { Question } from "./Question";
import type { Seat } from "./seat";

export interface Rematch {
  series: Series | undefined;
  /** The offer that stands, if one does. */
  offer: "mine" | "theirs" | null;
  busy: boolean;
  /** Offers a rematch, or accepts the opponent's offer. */
  ask: () => void;
  refuse: () => void;
}

export function useRematch(game: GameView, seat: Seat): Rematch {
  const [open, setOpen] = useState<Challenge | null>(null);
  const [run, busy] = useAction();
  const scored = !["self", "import"].includes(game.source) && game.status !== "waiting";
  const series = useLoad(
    async () => (scored ? api.get<Series>(url`/api/games/${game.id}/series`) : undefined),
    [game.status],
  );
  const isMine = (challenge: Challenge) => challenge.challenger.id === me.peek()?.id;

  function learn(challenge: Challenge): void {
    if (challenge.rematch_of !== game.id) return;
    setOpen(challenge.status === "open" ? challenge : null);
    if (challenge.game) navigate(url`/game/${challenge.game}`);
    if (challenge.status === "declined" && isMine(challenge)) toast(t("game.declined.rematch"));
  }
  useSocket("challenge", ({ challenge }) => learn(challenge));

  // An offer may have come, gone or been accepted while the socket was down.
  const possible = game.status === "ended" && seat.rival !== null;
  useEffect(() => {
    if (!possible) return undefined;
    const stops = [
      socket.whenMended(series.reload),
      socket.whenOpen(() =>
        api.get<Challenges>("/api/challenges").then(
          ({ challenges }) => setOpen(challenges.find((c) => c.rematch_of === game.id) ?? null),
          () => undefined,
        ),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [possible]);

  async function ask(): Promise<void> {
    learn(await api.post<Challenge>(url`/api/games/${game.id}/rematch`));
  }

  async function refuse(): Promise<void> {
    setOpen(null);
    if (open) await api.delete(url`/api/challenges/${open.id}`);
  }

  return {
    series: series.data,
    offer: open && (isMine(open) ? "mine" : "theirs"),
    busy,
    ask: () => run(ask),
    refuse: () => run(refuse),
  };
}

export function RematchQuestion({ rematch }: { rematch: Rematch }) {
  useTitleAlert(rematch.offer === "theirs" ? t("game.rematch") : null);
  if (!rematch.offer) return null;
  if (rematch.offer === "mine")
    return (
      <Question key="mine" text={t("game.sent.rematch")}>
        <Button onClick={rematch.refuse}>{t("game.withdraw")}</Button>
      </Question>
    );
  return (
    <Question key="theirs" urgent text={t("game.offered.rematch")}>
      <Button onClick={rematch.refuse}>{t("common.decline")}</Button>
      <Button kind="primary" busy={rematch.busy} onClick={rematch.ask}>
        {t("common.accept")}
      </Button>
    </Question>
  );
}
