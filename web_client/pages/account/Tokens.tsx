// The devices on which an account is signed in, and its API tokens.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { dateName } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { IssuedToken, Tokens as TokenList, TokenView } from "../../net/protocol.gen";
import { Button, Confirm, Dialog, Failure, Icon, type Loaded, Loading, useAction } from "../../ui";
import { Form, TextField } from "./Form";
import { Secret } from "./Secret";

interface Props {
  tokens: Loaded<TokenList>;
}

function TokenRow({ token, onRevoked }: { token: TokenView; onRevoked: () => void }) {
  const [run, busy] = useAction();
  const [asking, setAsking] = useState(false);
  const device = token.kind === "session";
  const label = token.label || t("account.unknownDevice");
  const action = t(device ? "account.signOut" : "account.revoke");
  const revoke = () => run(() => api.delete(url`/api/me/tokens/${token.id}`).then(onRevoked));
  return (
    <li>
      <Icon name={device ? "phone" : "computer"} />
      <div>
        <b>{label}</b>
        <p class="muted small">
          {device
            ? t("account.since", { date: dateName(token.created_at) })
            : t("account.until", { date: dateName(token.expires_at) })}
        </p>
      </div>
      {token.current ? (
        <span class="badge accent">{t("account.thisDevice")}</span>
      ) : (
        <Button
          busy={busy}
          aria-label={`${action}: ${label}`}
          onClick={device ? revoke : () => setAsking(true)}
        >
          {action}
        </Button>
      )}
      {asking && (
        <Confirm title={label} action={action} onConfirm={revoke} onClose={() => setAsking(false)}>
          {t("account.revokeText")}
        </Confirm>
      )}
    </li>
  );
}

function TokenRows({ tokens, kind }: Props & { kind: TokenView["kind"] }) {
  if (tokens.error) return <Failure error={tokens.error} onRetry={tokens.reload} />;
  if (!tokens.data) return <Loading />;
  const shown = tokens.data.tokens.filter((token) => token.kind === kind);
  if (shown.length === 0) return null;
  shown.sort((a, b) => Number(b.current) - Number(a.current));
  return (
    <ul class="account-rows">
      {shown.map((token) => (
        <TokenRow key={token.id} token={token} onRevoked={tokens.reload} />
      ))}
    </ul>
  );
}

export function Devices({ tokens }: Props) {
  return <TokenRows tokens={tokens} kind="session" />;
}

function NewToken({ onMade, onClose }: { onMade: () => void; onClose: () => void }) {
  const [secret, setSecret] = useState<string | null>(null);
  async function make(values: object): Promise<void> {
    setSecret((await api.post<IssuedToken>("/api/me/tokens", values)).token);
    onMade();
  }
  return (
    <Dialog title={t("account.newToken")} onClose={onClose}>
      {secret ? (
        <>
          <p role="status">{t("account.keepToken")}</p>
          <Secret secret={secret} file="jare-token.txt" />
        </>
      ) : (
        <Form action={t("account.makeToken")} onSubmit={make}>
          <TextField
            name="label"
            label={t("account.tokenLabel")}
            autocomplete="off"
            maxLength={60}
          />
        </Form>
      )}
    </Dialog>
  );
}

export function ApiTokens({ tokens }: Props) {
  const [making, setMaking] = useState(false);
  return (
    <>
      <p class="muted">{t("account.tokensText")}</p>
      {tokens.data && <TokenRows tokens={tokens} kind="api" />}
      <div class="row">
        <Button icon="plus" onClick={() => setMaking(true)}>
          {t("account.newToken")}
        </Button>
      </div>
      {making && <NewToken onMade={tokens.reload} onClose={() => setMaking(false)} />}
    </>
  );
}
