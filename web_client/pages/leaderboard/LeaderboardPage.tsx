import { VARIANT_IDS } from "../../board";
import { t } from "../../i18n";
import { variantOptions } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { Players, VariantId } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Button, Empty, Failure, Loading, Select, useLoad } from "../../ui";
import "./leaderboard.css";

function Leaders({ variant }: { variant: VariantId }) {
  const { data, error, reload } = useLoad(
    () => api.get<Players>(url`/api/leaderboards/${variant}`),
    [],
  );
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  if (data.players.length === 0)
    return (
      <Empty icon="trophy" title={t("leaderboard.empty")} text={t("leaderboard.rule")}>
        <Button kind="primary" href="/">
          {t("game.newGame")}
        </Button>
      </Empty>
    );
  return (
    <>
      <ol class="card leaders">
        {data.players.map(({ id, name, rating, provisional }, index) => (
          <li key={id}>
            <a href={url`/player/${name}`}>
              <span class="leaders-rank">{index + 1}</span>
              <b>{name}</b>
              {id === me.value?.id && <span class="badge accent">{t("leaderboard.you")}</span>}
              <span
                class="leaders-rating"
                title={provisional ? t("players.provisional") : undefined}
              >
                {rating}
                {provisional && "?"}
              </span>
            </a>
          </li>
        ))}
      </ol>
      <p class="muted small">{t("leaderboard.rule")}</p>
    </>
  );
}

export default function LeaderboardPage() {
  useTitle(t("nav.leaderboard"));
  const variant = VARIANT_IDS.find((id) => id === query.value.get("variant")) ?? "shax";
  return (
    <div class="page narrow">
      <div class="leaders-head">
        <h1>{t("nav.leaderboard")}</h1>
        <Select
          label={t("archive.filters.variant")}
          hideLabel
          value={variant}
          options={variantOptions()}
          onChange={(id) => navigate(`/leaderboard?variant=${id}`, { replace: true })}
        />
      </div>
      <Leaders key={variant} variant={variant} />
    </div>
  );
}
