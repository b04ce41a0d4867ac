import "./moderation.css";
import { t } from "../../i18n";
import { me } from "../../net/session";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { WaitForSession } from "../../shell/WaitForSession";
import { Button, Empty } from "../../ui";
import { Tabs } from "../../ui/Tabs";
import { AuditLog } from "./AuditLog";
import { ClubSettings } from "./ClubSettings";
import { Invitations } from "./Invitations";
import { Players } from "./Players";
import { Fetched } from "./parts";
import { Reports } from "./Reports";
import { useRole } from "./useRole";

const PANELS = {
  reports: Reports,
  players: Players,
  invitations: Invitations,
  club: ClubSettings,
  log: AuditLog,
};
type Tab = keyof typeof PANELS;
const TABS = Object.keys(PANELS) as Tab[];

function Desk() {
  const tab = TABS.find((name) => name === query.value.get("tab")) ?? "reports";
  const Panel = PANELS[tab];
  return (
    <div class="page narrow moderation">
      <h1>{t("moderation.title")}</h1>
      <Tabs<Tab>
        label={t("moderation.title")}
        value={tab}
        options={TABS.map((value) => ({ value, label: t(`moderation.tabs.${value}`) }))}
        onChange={(chosen) => navigate(`/moderation?tab=${chosen}`, { replace: true })}
      >
        <div class="stack">
          <Panel />
        </div>
      </Tabs>
    </div>
  );
}

function ShutOut() {
  return (
    <Empty page icon="flag" title={t("moderation.title")} text={t("causes.moderators_only")}>
      {me.value?.kind !== "account" && (
        <Button kind="primary" href="/signin?next=/moderation">
          {t("nav.signIn")}
        </Button>
      )}
    </Empty>
  );
}

export default function ModerationPage() {
  useTitle(t("moderation.title"));
  const role = useRole();
  if (me.value === undefined) return <WaitForSession page />;
  return <Fetched loaded={role}>{({ moderator }) => (moderator ? <Desk /> : <ShutOut />)}</Fetched>;
}
