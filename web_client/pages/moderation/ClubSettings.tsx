import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { variantOptions } from "../../i18n/format";
import { api } from "../../net/http";
import type { Club } from "../../net/protocol.gen";
import { Field, Select, Switch, useLoad } from "../../ui";
import { Form } from "../account/Form";
import { Fetched, ReasonField } from "./parts";

type Settings = Required<Club>;

function Editor({ stored }: { stored: Settings }) {
  // Only what is touched is sent, so that two moderators do not undo each other's changes.
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const shown = { ...stored, ...changes };
  const change = (more: Partial<Settings>) => setChanges({ ...changes, ...more });

  async function save({ reason }: Record<string, string>): Promise<void> {
    await api.post("/api/moderation/club", { ...changes, reason });
    // The settings come with the page, whose stored copy this request refreshes.
    await fetch("/").catch(() => undefined);
    location.assign("/");
  }

  const text = (name: "name" | "welcome" | "contact", maxLength: number) => (
    <Field label={t(`club.${name}`)} hint={t(`club.hints.${name}`)}>
      <input
        type="text"
        maxLength={maxLength}
        value={shown[name]}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </Field>
  );
  return (
    <div class="card">
      <Form action={t("common.save")} onSubmit={save}>
        {text("name", 40)}
        {text("welcome", 160)}
        {text("contact", 120)}
        <Select
          label={t("club.language")}
          value={shown.language}
          options={[
            { value: "", label: t("club.browsersLanguage") },
            ...Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name })),
          ]}
          onChange={(language) => change({ language })}
        />
        <Select
          label={t("club.variant")}
          value={shown.variant}
          options={variantOptions()}
          onChange={(variant) => change({ variant })}
        />
        <Switch
          label={t("club.invitationOnly")}
          checked={shown.invitation_only}
          onChange={(invitation_only) => change({ invitation_only })}
        />
        <ReasonField />
      </Form>
    </div>
  );
}

export function ClubSettings() {
  const loaded = useLoad(() => api.get<Settings>("/api/club"), []);
  return <Fetched loaded={loaded}>{(stored) => <Editor stored={stored} />}</Fetched>;
}
