// The players whom one has blocked.
import { t } from "../../i18n";
import { api, url } from "../../net/http";
import type { Players } from "../../net/protocol.gen";
import { Button, Failure, Icon, Loading, PlayerName, useAction, useLoad } from "../../ui";

export function Blocks() {
  const { data, error, reload } = useLoad(() => api.get<Players>("/api/me/blocks"), []);
  const [run] = useAction();
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  if (data.players.length === 0) return <p class="muted">{t("account.noBlocks")}</p>;
  return (
    <ul class="account-rows">
      {data.players.map((player) => (
        <li key={player.id}>
          <Icon name="block" />
          <div>
            <PlayerName player={player} link />
          </div>
          <Button
            aria-label={`${t("report.unblockAction")}: ${player.name}`}
            onClick={() => run(() => api.delete(url`/api/me/blocks/${player.id}`).then(reload))}
          >
            {t("report.unblockAction")}
          </Button>
        </li>
      ))}
    </ul>
  );
}
