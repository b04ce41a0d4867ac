import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { me } from "../../net/session";
import { socket } from "../../net/socket";
import { progress, refreshProgress, unsentCount } from "./results";

/** The solver's rating, and any results that are waiting for a link. */
export function SolverRating() {
  const player = me.value?.id;
  // The last known rating stands if the server is out of reach.
  useEffect(() => void (player && refreshProgress().catch(() => undefined)), [player]);
  const now = progress.value;
  const waiting = socket.status.value === "lost" ? unsentCount.value : 0;
  return (
    <section class="card puzzle-rating" aria-label={t("puzzles.rating")}>
      {now?.tried ? (
        <>
          <p class="row spread">
            {t("puzzles.rating")}
            <b>{`${now.rating}${now.provisional ? "?" : ""}`}</b>
          </p>
          <p class="muted small">{t("puzzles.tally", { solved: now.solved, tried: now.tried })}</p>
        </>
      ) : (
        <p class="muted small">{t("puzzles.unrated")}</p>
      )}
      {waiting > 0 && <p class="small">{t("puzzles.unsent", { count: waiting })}</p>}
    </section>
  );
}
