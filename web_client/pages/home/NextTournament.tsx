import { t } from "../../i18n";
import { dayAndTime } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { Tournaments } from "../../net/protocol.gen";
import { Icon, useLoad } from "../../ui";

/** The soonest tournament that can be joined, or nothing. */
export function NextTournament() {
  const { data } = useLoad(() => api.get<Tournaments>("/api/tournaments/featured"), []);
  const next = data?.tournaments[0];
  if (!next) return null;
  return (
    <a class="home-tournament" href={url`/tournament/${next.id}`}>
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
