import { t } from "../../i18n";
import { clockFace, dayAndTime, duration, termsText } from "../../i18n/format";
import { isMissing, url } from "../../net/http";
import type { Tournament } from "../../net/protocol.gen";
import { NotFound } from "../../shell/NotFound";
import { useTitle } from "../../shell/title";
import { Button, Failure, Loading, playerName, useTick } from "../../ui";
import { CrossTable } from "./CrossTable";
import { Entry } from "./Entry";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { Tools } from "./Tools";
import { TopBoard } from "./TopBoard";
import { useTournament } from "./useTournament";
import "./tournaments.css";

const DAY_MS = 86_400_000;

function Countdown({ tournament, now }: { tournament: Tournament; now: () => number }) {
  const { status, starts_at, ends_at } = tournament;
  const until = status === "scheduled" ? starts_at : status === "running" && ends_at;
  useTick(until ? 1000 : null);
  if (!until) return <p class="tournament-clock">{t(`tournament.status.${status}`)}</p>;
  const left_ms = Date.parse(until) - now();
  return (
    <p class="tournament-clock" role="timer">
      {t(status === "scheduled" ? "tournament.startsIn" : "tournament.endsIn")}
      <b>{left_ms < DAY_MS ? clockFace(left_ms + 999) : duration(left_ms)}</b>
    </p>
  );
}

function Heading({ tournament }: { tournament: Tournament }) {
  const { name, format, variant, starts_at, weekly_in, listed, organiser } = tournament;
  const facts = [
    dayAndTime(starts_at),
    weekly_in && t("tournament.weekly"),
    !listed && t("tournament.byLink"),
    t("tournament.by", { name: playerName(organiser) }),
  ];
  return (
    <div class="tournament-heading">
      <h1>{name}</h1>
      <p>
        {t(`tournament.format.${format}`)} · {termsText([variant], tournament)}
      </p>
      <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

export default function TournamentPage({ id }: { id: string }) {
  const { tournament, setTournament, error, reload, now } = useTournament(id);
  useTitle(tournament?.name ?? t("nav.tournaments"));
  if (isMissing(error)) return <NotFound />;
  if (!tournament) return error ? <Failure page error={error} onRetry={reload} /> : <Loading />;
  const { status, format, top_game, next } = tournament;
  return (
    <div class="page tournament">
      <div class="stack">
        <Heading tournament={tournament} />
        <section class="card stack">
          <Countdown tournament={tournament} now={now} />
          {status === "finished" && <Podium standings={tournament.standings} />}
          {(status === "scheduled" || status === "running") && (
            <Entry tournament={tournament} onChange={setTournament} />
          )}
          {status === "finished" && next && (
            <Button href={url`/tournament/${next}`}>{t("tournament.nextWeek")}</Button>
          )}
        </section>
        <Tools tournament={tournament} onChange={setTournament} reload={reload} />
      </div>
      <div class="stack">
        <Standings tournament={tournament} reload={reload} />
        {top_game && <TopBoard key={top_game} id={top_game} />}
        <p class="muted small">{t(`tournament.rules.${format}`)}</p>
      </div>
      {tournament.pairings.length > 0 && <CrossTable tournament={tournament} />}
    </div>
  );
}
