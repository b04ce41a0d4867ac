import "./inbox.css";
import { useState } from "preact/hooks";
import { t, translate } from "../../i18n";
import { timeAgo } from "../../i18n/format";
import { markRead, unread } from "../../inbox/news";
import { api } from "../../net/http";
import type { InboxItem, InboxItems } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { useTitle } from "../../shell/title";
import { WaitForSession } from "../../shell/WaitForSession";
import {
  Button,
  Empty,
  Failure,
  Icon,
  Loading,
  Pager,
  playerName,
  toastError,
  useAction,
  useLoad,
} from "../../ui";
import type { IconName } from "../../ui/Icon";
import { PushSettings } from "./PushSettings";

const PAGE = 20;
const ICONS: Partial<Record<InboxItem["kind"], IconName>> = {
  your_turn: "board",
  time_low: "clock",
  offer: "draw",
  challenge: "users",
  game_started: "play",
  game_ended: "flag",
  tournament: "trophy",
};

function sentence({ kind, detail, player, title }: InboxItem): string {
  const values = {
    name: player ? playerName(player) : t("inbox.says.somebody"),
    title: title ?? "",
  };
  const key = detail ? `${kind}_${detail}` : kind;
  return translate(`inbox.says.${key}`, values) ?? t("inbox.says.something");
}

function Item({ item }: { item: InboxItem }) {
  return (
    <li>
      <a
        href={item.path}
        class={item.read ? "" : "inbox-unread"}
        onClick={() => markRead([item]).catch(toastError)}
      >
        <Icon name={ICONS[item.kind] ?? "bell"} />
        <span>
          {sentence(item)}
          <small class="muted">{timeAgo(item.created_at)}</small>
        </span>
        {!item.read && <span class="badge gold">{t("inbox.new")}</span>}
      </a>
    </li>
  );
}

function Nothing() {
  return <Empty icon="bell" title={t("inbox.empty")} text={t("inbox.emptyText")} />;
}

function Items() {
  const [shown, setShown] = useState(PAGE);
  const { data, error, reload } = useLoad(
    () => api.get<InboxItems>("/api/me/notifications"),
    [unread.value.map(({ id }) => id).join()],
  );
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  const all = data.notifications;
  if (!all.length) return <Nothing />;
  return (
    <>
      <ul class="card inbox-items">
        {all.slice(0, shown).map((item) => (
          <Item key={item.id} item={item} />
        ))}
      </ul>
      <Pager hasMore={all.length > shown} onMore={() => setShown(shown + PAGE)} />
    </>
  );
}

export default function InboxPage() {
  useTitle(t("inbox.title"));
  const [run, busy] = useAction();
  const player = me.value;
  return (
    <div class="page narrow">
      <div class="row spread">
        <h1>{t("inbox.title")}</h1>
        {unread.value.length > 0 && (
          <Button
            kind="quiet"
            icon="check"
            busy={busy}
            onClick={() => run(() => markRead(unread.value))}
          >
            {t("inbox.readAll")}
          </Button>
        )}
      </div>
      <PushSettings />
      {player === undefined && <WaitForSession />}
      {player === null && <Nothing />}
      {player && <Items key={player.id} />}
    </div>
  );
}
