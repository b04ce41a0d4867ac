// The line under a result: an offer that stands, or a way to go on from the final position.
import { t } from "../../i18n";
import { startGame } from "../../net/games";
import { freshStart } from "../../study/PlayFrom";
import { Button, useAction } from "../../ui";
import { DeviceNotice } from "./DeviceNotice";
import { Question } from "./Question";
import { type Rematch, RematchQuestion } from "./Rematch";
import type { GameProps } from "./seat";

function PlayItOut({ game, seat }: GameProps) {
  const [run, busy] = useAction();
  const start = () =>
    startGame({
      variant: game.variant,
      opponent: "computer",
      side: seat.side,
      level: game.white?.level ?? game.black?.level,
      time_control: game.time_control,
      position: freshStart(game.variant, game.position),
    });
  return (
    <Question text={t("game.playOut.question")}>
      <Button busy={busy} onClick={() => run(start)}>
        {t("game.playOut.action")}
      </Button>
    </Question>
  );
}

export function Afterwards(props: GameProps & { rematch: Rematch }) {
  const { live, game, seat, rematch } = props;
  if (rematch.offer) return <RematchQuestion rematch={rematch} />;
  if (live.device?.notice.value?.pressing) return <DeviceNotice live={live} />;
  if (!seat.playing) return null;
  const loser = game.winner === "white" ? game.black : game.white;
  if (game.reason === "resignation" && loser?.kind === "computer") return <PlayItOut {...props} />;
  if (game.reason !== "no_jare" || game.rated || game.tournament || rematch.series?.next_game)
    return <DeviceNotice live={live} />;
  return (
    <Question text={t("game.playOn.question")}>
      <Button busy={rematch.busy} onClick={rematch.playOn}>
        {t("game.playOn.action")}
      </Button>
    </Question>
  );
}
