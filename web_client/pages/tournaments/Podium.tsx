import { t } from "../../i18n";
import type { Standing } from "../../net/protocol.gen";
import { Icon, playerName } from "../../ui";

export function Podium({ standings }: { standings: Standing[] }) {
  const best = standings.filter(({ score }) => score > 0).slice(0, 3);
  if (!best.length) return null;
  return (
    <ol class="podium" aria-label={t("tournament.podium")}>
      {best.map(({ rank, player, score }) => (
        <li key={player.id} class={`place-${rank}`}>
          {rank === 1 && <Icon name="trophy" />}
          <b>{playerName(player)}</b>
          <small class="muted">{t("tournament.points", { count: score })}</small>
          <span>{rank}</span>
        </li>
      ))}
    </ol>
  );
}
