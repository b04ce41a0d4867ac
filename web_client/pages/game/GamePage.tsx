import "./game.css";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { isMissing, url } from "../../net/http";
import { useLiveGame } from "../../net/live-game";
import { localGames } from "../../net/local-games";
import { me } from "../../net/session";
import { navigate } from "../../shell/router";
import { Button, Empty, Failure, Loading } from "../../ui";
import { GameTable } from "./GameTable";
import { seatOf } from "./seat";

export default function GamePage({ id }: { id: string }) {
  const live = useLiveGame(id);
  const game = live.game.value;
  const failure = live.failure.value;
  const wentOn = localGames.value.find(({ continues }) => continues === id)?.id;
  useEffect(() => {
    if (wentOn) navigate(url`/offline/${wentOn}`, { replace: true });
  }, [wentOn]);
  if (game && me.value !== undefined)
    return <GameTable live={live} game={game} seat={seatOf(game, me.value)} />;
  if (isMissing(failure))
    return (
      <Empty page icon="search" title={t("game.missing")} text={t("game.missingText")}>
        <Button kind="primary" href="/">
          {t("game.newGame")}
        </Button>
      </Empty>
    );
  return failure ? <Failure page error={failure} onRetry={() => live.fetch()} /> : <Loading />;
}
