import { t } from "../../i18n";
import { api, url } from "../../net/http";
import type { Me, PlayerView } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Contact } from "../../shell/Contact";
import { useTitle } from "../../shell/title";
import { WaitForSession } from "../../shell/WaitForSession";
import { Button, Empty, Loading, useLoad } from "../../ui";
import { useRole } from "../moderation/useRole";
import { Nameplate } from "../profile/Nameplate";
import { Blocks } from "./Blocks";
import { Challengers } from "./Challengers";
import { Data, SignOut } from "./leaving";
import { Section } from "./Section";
import { Security } from "./Security";

function Account({ player }: { player: PlayerView }) {
  const moderator = useRole().data?.moderator;
  const guest = player.kind === "guest";
  return (
    <div class="page narrow">
      <Nameplate player={player} note={t(guest ? "players.guest" : "account.title")}>
        {guest ? (
          <Button kind="primary" href="/signin?mode=up">
            {t("account.create")}
          </Button>
        ) : (
          <>
            <Button icon="chart" href={url`/player/${player.name}`}>
              {t("profile.mine")}
            </Button>
            <SignOut />
          </>
        )}
      </Nameplate>
      {moderator && (
        <Button kind="primary" icon="flag" href="/moderation">
          {t("moderation.title")}
        </Button>
      )}
      {!guest && <Security />}
      {!guest && (
        <Section title={t("account.challengers.title")}>
          <Challengers />
        </Section>
      )}
      <Section title={t("account.blocks")}>
        <Blocks />
      </Section>
      <Section title={t("account.data")}>
        <Data guest={guest} />
      </Section>
    </div>
  );
}

function Banned({ player }: { player: PlayerView }) {
  return (
    <div class="page narrow">
      <Nameplate player={player} note={<span class="badge danger">{t("profile.banned")}</span>}>
        <SignOut />
      </Nameplate>
      <Section title={t("errors.banned")}>
        <p>{t("account.bannedText")}</p>
        <Contact />
      </Section>
      <Section title={t("account.data")}>
        <Data guest={player.kind === "guest"} />
      </Section>
    </div>
  );
}

function Nobody() {
  const { data, loading } = useLoad(() => api.get<Me>("/api/me"), []);
  if (loading) return <Loading />;
  if (data?.banned_as) return <Banned player={data.banned_as} />;
  return (
    <Empty page icon="user" title={t("account.nobody")} text={t("account.why")}>
      <Button kind="primary" href="/signin?next=/account">
        {t("nav.signIn")}
      </Button>
    </Empty>
  );
}

export default function AccountPage() {
  useTitle(t("account.title"));
  if (me.value === undefined) return <WaitForSession page />;
  return me.value ? <Account key={me.value.id} player={me.value} /> : <Nobody />;
}
