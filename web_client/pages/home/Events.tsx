import { t } from "../../i18n";
import { dayAndTime } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { Tournaments } from "../../net/protocol.gen";
import { Icon, useLoad } from "../../ui";
import { THEMES } from "../puzzles/themes.gen";
import { variant } from "./choices";

/** The soonest tournament that can be joined, or nothing. */
function NextTournament() {
  const { data } = useLoad(() => api.get<Tournaments>("/api/tournaments/featured"), []);
  const next = data?.tournaments[0];
  if (!next) return null;
  return (
    <a href={url`/tournament/${next.id}`}>
      <Icon name="trophy" />
      <b>{next.name}</b>
      {next.status === "running" ? (
        <span class="badge accent">{t("tournament.status.running")}</span>
      ) : (
        <span class="muted small">{dayAndTime(next.starts_at)}</span>
      )}
    </a>
  );
}

/** A variant with no puzzles leads to those of its nearest relative. */
function DailyPuzzle() {
  return (
    <a href={`/puzzles/daily/${variant.value in THEMES ? variant.value : "morris9"}`}>
      <Icon name="hint" />
      <b>{t("puzzles.daily")}</b>
      <Icon name="next" />
    </a>
  );
}

/** What is on today. The puzzle needs no connection. */
export function Events({ online }: { online: boolean }) {
  return (
    <div class="home-events">
      <DailyPuzzle />
      {online && <NextTournament />}
    </div>
  );
}
