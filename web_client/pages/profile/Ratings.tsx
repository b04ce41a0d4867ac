import { useState } from "preact/hooks";
import { VARIANT_IDS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { Profile, RatingHistory, VariantId } from "../../net/protocol.gen";
import { Empty, Failure, Loading, useLoad } from "../../ui";
import { RatingChart } from "./RatingChart";

function History({ name, variant, games }: { name: string; variant: VariantId; games: number }) {
  const { data, error, reload } = useLoad(
    () => api.get<RatingHistory>(url`/api/players/${name}/ratings/${variant}`),
    [],
  );
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return <RatingChart points={data.points} whole={data.points.length >= games} />;
}

/** A tile for each variant that the player is rated in, the most played first, and one's chart. */
export function Ratings({ profile }: { profile: Profile }) {
  const rated = VARIANT_IDS.flatMap((variant) => {
    const rating = profile.ratings[variant];
    return rating ? [{ variant, ...rating }] : [];
  }).sort((a, b) => b.games - a.games);
  const [chosen, setChosen] = useState(0);
  const shown = rated[chosen];
  if (!shown)
    return <Empty icon="chart" title={t("profile.unrated")} text={t("profile.unratedText")} />;
  return (
    <>
      <div class="profile-ratings">
        {rated.map(({ variant, rating, games, provisional }, index) => (
          <button
            key={variant}
            type="button"
            aria-pressed={index === chosen}
            onClick={() => setChosen(index)}
          >
            <span>{variantName(variant)}</span>
            <b>
              {Math.round(rating)}
              {provisional && "?"}
            </b>
            <span class="muted">{t("profile.games", { count: games })}</span>
          </button>
        ))}
      </div>
      <div class="profile-history">
        <History
          key={shown.variant}
          name={profile.name}
          variant={shown.variant}
          games={shown.games}
        />
      </div>
      {shown.provisional && <p class="muted small">{t("profile.provisional")}</p>}
    </>
  );
}
