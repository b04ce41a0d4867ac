import { MiniBoard } from "../../board";
import { t } from "../../i18n";
import { url } from "../../net/http";
import { useLiveGame } from "../../net/live-game";
import { versusText } from "../../ui";

export function TopBoard({ id }: { id: string }) {
  const game = useLiveGame(id).game.value;
  if (!game) return null;
  return (
    <section class="card stack">
      <h2>{t("tournament.topBoard")}</h2>
      <a class="tournament-board" href={url`/game/${id}`}>
        <div aria-hidden="true">
          <MiniBoard variant={game.variant} position={game.position} lastMove={game.moves.at(-1)} />
        </div>
        {versusText(game)}
      </a>
    </section>
  );
}
