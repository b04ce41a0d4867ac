import { t } from "../../i18n";
import { dayAndTime } from "../../i18n/format";
import type { AuditEntry, AuditLog as Page } from "../../net/protocol.gen";
import { playerName } from "../../ui";
import { Fetched, usePages } from "./parts";

function Entry({ entry }: { entry: AuditEntry }) {
  const { kind, moderator, operator, player, reason } = entry;
  const detail = kind === "mute" ? t("time.days", { count: Number(entry.detail) }) : entry.detail;
  const who = moderator ? playerName(moderator) : `${operator} (jare admin)`;
  return (
    <li>
      <b>{t(`moderation.done.${kind}`, { name: playerName(player) })}</b>
      {detail && kind !== "close" && <p class="small">{detail}</p>}
      {reason && <blockquote dir="auto">{reason}</blockquote>}
      <p class="muted small">
        {who} · {dayAndTime(entry.created_at)}
      </p>
    </li>
  );
}

export function AuditLog() {
  const { loaded, pager } = usePages<Page>("/api/moderation/log");
  return (
    <>
      <Fetched loaded={loaded}>
        {({ entries }) => (
          <ol class="card moderation-log">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ol>
        )}
      </Fetched>
      {pager}
    </>
  );
}
