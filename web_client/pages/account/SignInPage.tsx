import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { club } from "../../device/club";
import { clearPersonal } from "../../device/personal";
import { t } from "../../i18n";
import { ApiError, api } from "../../net/http";
import type { Me, SignedIn } from "../../net/protocol.gen";
import { me, setMe } from "../../net/session";
import { Contact } from "../../shell/Contact";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Button, Switch, useLoad } from "../../ui";
import { Tabs } from "../../ui/Tabs";
import { Form, PasswordField, TextField } from "./Form";
import { Secret } from "./Secret";

const PATHS = { in: "/api/sessions", up: "/api/accounts", recover: "/api/recovery" };
type Mode = keyof typeof PATHS;
type Send = (body: Record<string, string | boolean>) => Promise<void>;

function addressOf(mode: Mode): string {
  const search = new URLSearchParams(query.value);
  search.set("mode", mode);
  return `/signin?${search}`;
}

/** On to the page in `?next=`, as long as it is one of ours. */
function leave(): void {
  const next = query.value.get("next") ?? "";
  navigate(/^\/\w/.test(next) ? next : "/", { replace: true });
}

function NameField({ fresh }: { fresh?: boolean }) {
  return (
    <TextField
      name="name"
      label={t("account.name")}
      autocomplete="username"
      maxLength={64}
      hint={fresh ? t("account.nameHint") : undefined}
      blamedFor="name"
    />
  );
}

/** A form that leads into an existing account, to which a guest's games pass unless they say no. */
function WayIn(props: { action: string; send: Send; children: ComponentChildren }) {
  const [bring_games, setBring] = useState(true);
  return (
    <Form action={props.action} onSubmit={(values) => props.send({ ...values, bring_games })}>
      {props.children}
      {me.value?.kind === "guest" && (
        <Switch label={t("account.bringGames")} checked={bring_games} onChange={setBring} />
      )}
    </Form>
  );
}

/** The header offers a banned player only this page, so it leads on to their data. */
function BannedData() {
  const name = useLoad(() => api.get<Me>("/api/me"), []).data?.banned_as?.name;
  if (!name) return null;
  return (
    <Button kind="quiet" icon="user" href="/account">
      {t("account.bannedData", { name })}
    </Button>
  );
}

function SignIn({ send }: { send: Send }) {
  return (
    <>
      <WayIn action={t("nav.signIn")} send={send}>
        <NameField />
        <PasswordField name="password" label={t("account.password")} />
      </WayIn>
      <Button kind="quiet" href={addressOf("recover")}>
        {t("account.forgot")}
      </Button>
    </>
  );
}

function SignUp({ send }: { send: Send }) {
  const [bot, setBot] = useState(false);
  const invitation = query.value.get("invitation")?.slice(0, 64) ?? "";
  if (club.invitation_only && !invitation)
    return (
      <>
        <p>{t("causes.invitation_needed")}</p>
        <Button kind="primary" href="/">
          {t("club.playAsGuest")}
        </Button>
      </>
    );
  return (
    <>
      {invitation && <p>{t("club.invited", { club: club.name })}</p>}
      <p class="muted">{t(me.value?.kind === "guest" ? "account.keepsGames" : "account.why")}</p>
      <Form
        action={t("account.create")}
        onSubmit={(values) => send({ ...values, bot, invitation })}
      >
        <NameField fresh />
        <PasswordField name="password" label={t("account.password")} fresh />
        <Switch label={t("account.bot")} checked={bot} onChange={setBot} />
        {bot && <p class="muted small">{t("account.botHint")}</p>}
      </Form>
    </>
  );
}

function Recover({ send }: { send: Send }) {
  return (
    <div class="card stack">
      <p class="muted">{t("account.recoverText")}</p>
      <WayIn action={t("account.recover")} send={send}>
        <NameField />
        <TextField
          name="recovery_code"
          label={t("account.code")}
          autocomplete="off"
          maxLength={128}
        />
        <PasswordField name="password" label={t("account.newPassword")} fresh />
      </WayIn>
      <Button kind="quiet" href={addressOf("in")}>
        {t("common.back")}
      </Button>
    </div>
  );
}

function KeepCode({ code }: { code: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="page account-door">
      <h1 ref={heading} tabIndex={-1}>
        {t("account.keepCode")}
      </h1>
      <div class="card stack">
        <p>{t("account.keepCodeText")}</p>
        <Secret secret={code} file="jare-recovery-code.txt" />
        <Button kind="primary" onClick={leave}>
          {t("account.kept")}
        </Button>
      </div>
    </div>
  );
}

export default function SignInPage() {
  const asked = query.value.get("mode");
  const mode: Mode = asked === "up" || asked === "recover" ? asked : "in";
  const [code, setCode] = useState<string | null>(null);
  const title = t(
    ({ in: "account.welcomeBack", up: "account.join", recover: "account.recover" } as const)[mode],
  );
  useTitle(mode === "in" ? t("nav.signIn") : title);

  // A request with no answer may have gone through, and then only a retry can succeed.
  const unanswered = useRef(false);
  function noteFailure(error: unknown): never {
    unanswered.current ||=
      error instanceof ApiError && ["network", "unavailable"].includes(error.code);
    throw error;
  }

  async function send(values: Parameters<Send>[0]): Promise<void> {
    const body = mode === "in" ? values : { ...values, retry: unanswered.current };
    const { player, recovery_code } = await api
      .post<SignedIn>(PATHS[mode], body)
      .catch(noteFailure);
    if (values.bring_games === false) clearPersonal();
    setMe(player);
    if (recovery_code) setCode(recovery_code);
    else leave();
  }

  if (code) return <KeepCode code={code} />;
  return (
    <div class="page account-door">
      <h1>{title}</h1>
      {mode === "recover" ? (
        <Recover send={send} />
      ) : (
        <div class="card">
          <Tabs<Mode>
            label={t("account.title")}
            value={mode}
            options={[
              { value: "in", label: t("nav.signIn") },
              { value: "up", label: t("account.signUp") },
            ]}
            onChange={(chosen) => navigate(addressOf(chosen), { replace: true })}
          >
            <div class="stack">
              {mode === "in" ? <SignIn send={send} /> : <SignUp send={send} />}
            </div>
          </Tabs>
        </div>
      )}
      <Contact />
      {me.value === null && <BannedData />}
      {me.value?.kind === "guest" && (
        <Button kind="quiet" icon="user" href="/account">
          {t("account.guestData", { name: me.value.name })}
        </Button>
      )}
    </div>
  );
}
