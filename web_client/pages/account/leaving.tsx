// Signing out, and taking away or deleting one's data.
import { useState } from "preact/hooks";
import { clearPersonal, personalKeys } from "../../device/personal";
import { t } from "../../i18n";
import { api } from "../../net/http";
import { offlinePlay } from "../../net/offline";
import { me, setMe } from "../../net/session";
import { navigate } from "../../shell/router";
import { Button, Confirm, Dialog, toast, useAction } from "../../ui";
import { Download } from "../profile/Download";
import { Form, PasswordField } from "./Form";

function signedOut(): void {
  navigate("/");
  clearPersonal();
  setMe(null);
}

export function SignOut() {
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

export function Data({ guest }: { guest: boolean }) {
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
