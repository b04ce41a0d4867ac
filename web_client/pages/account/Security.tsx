// The account's password, recovery code, devices and API tokens.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { api } from "../../net/http";
import type { RecoveryCode, Tokens } from "../../net/protocol.gen";
import { Button, Dialog, toast, useLoad } from "../../ui";
import { Form, PasswordField } from "./Form";
import { Secret } from "./Secret";
import { Section } from "./Section";
import { ApiTokens, Devices } from "./Tokens";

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

export function Security() {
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
