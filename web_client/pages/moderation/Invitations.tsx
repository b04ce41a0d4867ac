import { useState } from "preact/hooks";
import { club } from "../../device/club";
import { t } from "../../i18n";
import { dateName } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { InvitationList, InvitationView } from "../../net/protocol.gen";
import { Button, canShare, Dialog, Field, shareLink, useLoad } from "../../ui";
import { Form } from "../account/Form";
import { Action } from "./actions";
import { Fetched, ReasonField } from "./parts";

const PATH = "/api/moderation/invitations";

function NewInvitation({ onDone, onClose }: { onDone: () => void; onClose: () => void }) {
  async function send({ label, reason, max_uses, days }: Record<string, string>): Promise<void> {
    await api.post(PATH, { label, reason, max_uses: Number(max_uses), days: Number(days) });
    onClose();
    onDone();
  }
  return (
    <Dialog title={t("club.newInvitation")} onClose={onClose}>
      <Form action={t("club.makeLink")} onSubmit={send}>
        <Field label={t("club.label")}>
          <input type="text" name="label" maxLength={60} />
        </Field>
        <Field label={t("club.maxUses")}>
          <input type="number" name="max_uses" min={1} max={10_000} defaultValue="1" required />
        </Field>
        <Field label={t("club.days")}>
          <input type="number" name="days" min={1} max={365} defaultValue="7" required />
        </Field>
        <ReasonField />
      </Form>
    </Dialog>
  );
}

function Invitation({ invitation, onDone }: { invitation: InvitationView; onDone: () => void }) {
  const { id, status, uses, max_uses } = invitation;
  const name = invitation.label || t("club.invitation");
  const link = location.origin + invitation.path;
  return (
    <article class="card stack">
      <div>
        <div class="moderation-line">
          <h2>{name}</h2>
          <span class={status === "open" ? "badge accent" : "badge"}>
            {t(`club.statuses.${status}`)}
          </span>
        </div>
        <p class="muted small">
          {t("club.used", { uses, max_uses, date: dateName(invitation.expires_at) })}
        </p>
      </div>
      {status === "open" && (
        <>
          <code class="moderation-link small">{link}</code>
          <div class="moderation-actions">
            <Button
              icon={canShare ? "share" : "copy"}
              onClick={() => shareLink(link, t("club.join", { club: club.name }))}
            >
              {t(canShare ? "common.share" : "common.copy")}
            </Button>
            <Action
              action="revoke"
              target={url`/api/moderation/invitations/${id}`}
              name={name}
              onDone={onDone}
            />
          </div>
        </>
      )}
    </article>
  );
}

export function Invitations() {
  const loaded = useLoad(() => api.get<InvitationList>(PATH), []);
  const [making, setMaking] = useState(false);
  return (
    <>
      <p class="muted">
        {t(club.invitation_only ? "club.invitationsNeeded" : "club.invitationsIdle")}
      </p>
      <Button kind="primary" icon="plus" onClick={() => setMaking(true)}>
        {t("club.newInvitation")}
      </Button>
      <Fetched loaded={loaded}>
        {({ invitations }) =>
          invitations.map((each) => (
            <Invitation key={each.id} invitation={each} onDone={loaded.reload} />
          ))
        }
      </Fetched>
      {making && <NewInvitation onDone={loaded.reload} onClose={() => setMaking(false)} />}
    </>
  );
}
