import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { timeAgo } from "../../i18n/format";
import { url } from "../../net/http";
import type { ReportPage, ReportView } from "../../net/protocol.gen";
import { Empty, PlayerName, playerName, Segmented } from "../../ui";
import { GameRow } from "../archive/GameRows";
import { Action, Badges, Sanctions } from "./actions";
import { Fetched, usePages } from "./parts";

function Chat({ report: { chat, people, accused } }: { report: ReportView }) {
  if (!chat.length) return <p class="muted small">{t("moderation.noChat")}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <ol class="moderation-chat" tabIndex={0} aria-label={t("moderation.chat")}>
      {chat.map(({ id, player, text, phrase }) => (
        <li key={id} class={player === accused.player.id ? "accused" : undefined}>
          <b>{playerName(people[player] ?? null)}</b>{" "}
          <bdi>{phrase ? t(`chat.phrases.${phrase}`) : text}</bdi>
        </li>
      ))}
    </ol>
  );
}

function Report({ report, onDone }: { report: ReportView; onDone: () => void }) {
  const { accused, game, text } = report;
  const player = report.people[accused.player.id] ?? accused.player;
  return (
    <article class="card stack">
      <div>
        <h2>{t(`report.reasons.${report.reason}`)}</h2>
        <p class="moderation-line">
          <PlayerName player={player} link={accused.player.kind !== "deleted"} />
          <Badges standing={accused} />
        </p>
        <p class="muted small">
          {t("moderation.from", { name: playerName(report.reporter) })} ·{" "}
          {timeAgo(report.created_at)}
        </p>
      </div>
      {text && <blockquote dir="auto">{text}</blockquote>}
      {game && <GameRow game={game} />}
      {game && <Chat report={report} />}
      <Sanctions standing={accused} onDone={onDone}>
        {!report.closed && (
          <Action
            action="close"
            target={url`/api/moderation/reports/${report.id}`}
            name={playerName(player)}
            onDone={onDone}
          />
        )}
      </Sanctions>
    </article>
  );
}

function ReportList({ closed }: { closed: boolean }) {
  const { loaded, pager } = usePages<ReportPage>("/api/moderation/reports", { closed });
  return (
    <>
      <Fetched loaded={loaded}>
        {({ reports }) =>
          reports.length ? (
            reports.map((report) => (
              <Report key={report.id} report={report} onDone={loaded.reload} />
            ))
          ) : (
            <Empty icon="check" title={t("moderation.noReports")} />
          )
        }
      </Fetched>
      {pager}
    </>
  );
}

export function Reports() {
  const [closed, setClosed] = useState(false);
  return (
    <>
      <Segmented
        hideLabel
        label={t("moderation.tabs.reports")}
        value={closed}
        options={[
          { value: false, label: t("moderation.open") },
          { value: true, label: t("moderation.closed") },
        ]}
        onChange={setClosed}
      />
      <ReportList key={String(closed)} closed={closed} />
    </>
  );
}
