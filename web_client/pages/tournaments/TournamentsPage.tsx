import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { dayAndTime, termsText } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { TournamentSummary, Tournaments } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { navigate } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Button, Empty, Failure, Icon, Loading, useLoad } from "../../ui";
import { TournamentForm } from "./TournamentForm";
import "./tournaments.css";

const SECTIONS = ["running", "scheduled", "finished"] as const;

function Row({ tournament }: { tournament: TournamentSummary }) {
  const { id, name, format, variant, starts_at } = tournament;
  return (
    <li>
      <a href={url`/tournament/${id}`}>
        <Icon name={format === "arena" ? "bolt" : "list"} />
        <span>
          <b>{name}</b>
          <small class="muted">
            {t(`tournament.format.${format}`)} · {termsText([variant], tournament)}
          </small>
          <small class="muted">{dayAndTime(starts_at)}</small>
        </span>
      </a>
    </li>
  );
}

function Lists() {
  const { data, error, reload } = useLoad(() => api.get<Tournaments>("/api/tournaments"), []);
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  if (!data.tournaments.length)
    return <Empty icon="trophy" title={t("tournament.none")} text={t("tournament.noneText")} />;
  return (
    <>
      {SECTIONS.map((status) => {
        const found = data.tournaments.filter((each) => each.status === status);
        if (!found.length) return null;
        return (
          <section key={status} class="stack">
            <h2>{t(`tournament.status.${status}`)}</h2>
            <ul class="card tournaments-list">
              {found.map((each) => (
                <Row key={each.id} tournament={each} />
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

export default function TournamentsPage() {
  useTitle(t("nav.tournaments"));
  const [creating, setCreating] = useState(false);
  return (
    <div class="page narrow">
      <div class="row spread">
        <h1>{t("nav.tournaments")}</h1>
        {me.value?.kind === "account" ? (
          <Button kind="primary" icon="plus" onClick={() => setCreating(true)}>
            {t("tournament.form.new")}
          </Button>
        ) : (
          <Button icon="user" href="/signin?next=/tournaments">
            {t("tournament.signInToOrganise")}
          </Button>
        )}
      </div>
      <Lists />
      {creating && (
        <TournamentForm
          onClose={() => setCreating(false)}
          onSaved={({ id }) => navigate(url`/tournament/${id}`)}
        />
      )}
    </div>
  );
}
