import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { clearPersonal, personalKeys } from "../../device/personal";
import { t } from "../../i18n";
import { api, url } from "../../net/http";
import { offlinePlay } from "../../net/offline";
import type { Me, Players, PlayerView, RecoveryCode, Tokens } from "../../net/protocol.gen";
import { me, setMe } from "../../net/session";
import { Contact } from "../../shell/Contact";
import { navigate } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { WaitForSession } from "../../shell/WaitForSession";
import {
  Button,
  Confirm,
  Dialog,
  Empty,
  Failure,
  Icon,
  Loading,
  PlayerName,
  toast,
  useAction,
  useLoad,
} from "../../ui";
import { useRole } from "../moderation/useRole";
import { Download } from "../profile/Download";
import { Nameplate } from "../profile/Nameplate";
import { Challengers } from "./Challengers";
import { Form, PasswordField } from "./Form";
import { Secret } from "./Secret";
import { ApiTokens, Devices } from "./Tokens";

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function signedOut(): void {
  navigate("/");
  clearPersonal();
  setMe(null);
}

function SignOut() {
  const [run, busy] = useAction();
  const [asking, setAsking] = useState(false);
  const signOut = () => run(() => api.delete("/api/sessions/current").then(signedOut));
  const label = t("account.signOut");
  return (
    <>
      <Button busy={busy} onClick={() => (personalKeys().length ? setAsking(true) : signOut())}>
        {label}
      </Button>
      {asking && (
        <Confirm title={label} action={label} onConfirm={signOut} onClose={() => setAsking(false)}>
          {t("account.signOutText")}
        </Confirm>
      )}
    </>
  );
}

function NewCode({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState<string | null>(null);
  async function renew(values: object): Promise<void> {
    setCode((await api.post<RecoveryCode>("/api/me/recovery", values)).recovery_code);
  }
  return (
    <Dialog title={t("account.newCode")} onClose={onClose}>
      {code ? (
        <>
          <p role="status">{t("account.keepCodeText")}</p>
          <Secret secret={code} file="jare-recovery-code.txt" />
        </>
      ) : (
        <>
          <p class="muted">{t("account.newCodeText")}</p>
          <Form action={t("account.makeCode")} onSubmit={renew}>
            <PasswordField name="password" label={t("account.password")} />
          </Form>
        </>
      )}
    </Dialog>
  );
}

function ChangePassword({ onChanged }: { onChanged: () => void }) {
  const [open, setOpen] = useState(false);
  async function change(values: object): Promise<void> {
    await api.post("/api/me/password", values);
    setOpen(false);
    onChanged();
    toast(t("account.changed"));
  }
  return (
    <>
      <Button icon="edit" onClick={() => setOpen(true)}>
        {t("account.change")}
      </Button>
      {open && (
        <Dialog title={t("account.change")} onClose={() => setOpen(false)}>
          <p class="muted">{t("account.changeText")}</p>
          <Form action={t("common.save")} onSubmit={change}>
            <PasswordField name="password" label={t("account.oldPassword")} />
            <PasswordField name="new_password" label={t("account.newPassword")} fresh />
          </Form>
        </Dialog>
      )}
    </>
  );
}

function Security() {
  const tokens = useLoad(() => api.get<Tokens>("/api/me/tokens"), []);
  const [renewing, setRenewing] = useState(false);
  return (
    <>
      <Section title={t("account.devices")}>
        <Devices tokens={tokens} />
        <div class="row">
          <ChangePassword onChanged={tokens.reload} />
          <Button icon="again" onClick={() => setRenewing(true)}>
            {t("account.newCode")}
          </Button>
        </div>
        {renewing && <NewCode onClose={() => setRenewing(false)} />}
      </Section>
      <Section title={t("account.tokens")}>
        <ApiTokens tokens={tokens} />
      </Section>
    </>
  );
}

function Blocks() {
  const { data, error, reload } = useLoad(() => api.get<Players>("/api/me/blocks"), []);
  const [run] = useAction();
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  if (data.players.length === 0) return <p class="muted">{t("account.noBlocks")}</p>;
  return (
    <ul class="account-rows">
      {data.players.map((player) => (
        <li key={player.id}>
          <Icon name="block" />
          <div>
            <PlayerName player={player} link />
          </div>
          <Button
            aria-label={`${t("report.unblockAction")}: ${player.name}`}
            onClick={() => run(() => api.delete(url`/api/me/blocks/${player.id}`).then(reload))}
          >
            {t("report.unblockAction")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Data({ guest }: { guest: boolean }) {
  const [asking, setAsking] = useState(false);
  const title = t(guest ? "account.deleteGuest" : "account.delete");
  async function erase(values: object): Promise<void> {
    const id = me.peek()?.id ?? "";
    await api.post("/api/me/delete", values);
    await offlinePlay().then(
      (games) => games.forgetOwnedBy(id),
      () => undefined,
    );
    signedOut();
    toast(t("account.deleted"));
  }
  return (
    <>
      <p class="muted">{t("account.dataText")}</p>
      <div class="row spread">
        <Download path="/api/me/export" file="jare-export.json">
          {t("account.export")}
        </Download>
        <Button class="account-delete" icon="trash" onClick={() => setAsking(true)}>
          {title}
        </Button>
      </div>
      {asking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <p>{t("account.deleteText")}</p>
          <Form action={t("account.deleteAction")} kind="danger" onSubmit={erase}>
            {!guest && <PasswordField name="password" label={t("account.password")} />}
          </Form>
        </Dialog>
      )}
    </>
  );
}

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
