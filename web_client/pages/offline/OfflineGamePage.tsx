import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { started } from "../../offline";
import { LocalGame } from "../../offline/local-game";
import type { SavedGame } from "../../offline/saved-game";
import { savedGames, storageTrouble } from "../../offline/store";
import { holder } from "../../offline/views";
import { Button, Empty, useLoad } from "../../ui";
import { GameTable } from "../game/GameTable";
import { seatOf } from "../game/seat";

function Game({ saved }: { saved: SavedGame }) {
  const session = useMemo(() => new LocalGame(saved), []);
  useLayoutEffect(() => session.follow(), []);
  const game = session.game.value;
  return <GameTable live={session} game={game} seat={seatOf(game, holder())} />;
}

export default function OfflineGamePage({ id }: { id: string }) {
  const { loading } = useLoad(started, []);
  const saved = Object.values(savedGames.value).find(({ key }) => key === id);
  if (saved) return <Game saved={saved} />;
  if (loading) return null;
  const text = t(storageTrouble.value ? "offline.storage.denied" : "offline.missing");
  return (
    <Empty page icon="search" title={t("game.missing")} text={text}>
      <Button kind="primary" href="/games">
        {t("nav.games")}
      </Button>
    </Empty>
  );
}
