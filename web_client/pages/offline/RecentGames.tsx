// Stands in for the server's list in My games while there is no connection.
import { recentGames } from "../../device/recent-games";
import { t } from "../../i18n";
import { GameRow } from "../archive/GameRows";

export function RecentGames() {
  const games = recentGames();
  if (!games.length) return null;
  return (
    <section class="stack">
      <h2>{t("offline.recent")}</h2>
      <ul class="game-rows">
        {games.map(({ game }) => (
          <li key={game.id}>
            <GameRow game={{ ...game, move_count: game.moves.length }} />
          </li>
        ))}
      </ul>
    </section>
  );
}
