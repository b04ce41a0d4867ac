import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { timeControlName, variantOptions } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { Tournament } from "../../net/protocol.gen";
import { Button, Dialog, Field, Segmented, Select, Switch, useAction } from "../../ui";
import { variant } from "../home/choices";
import { DaysField } from "../home/DaysField";
import { type Draft, draftOf, termsOf } from "./draft";
import { LEADERS } from "./useTournament";

const CLOCKS = [
  { initial: 60, increment: 1 },
  { initial: 120, increment: 1 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 900, increment: 10 },
];
const MINUTES = [15, 20, 30, 45, 60, 90, 120, 180, 240];

interface FieldsProps {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
}

/** A program may have chosen a clock or a length that is not on offer, and editing keeps it. */
function ArenaFields({ draft, set }: FieldsProps) {
  const clocks = new Map([...CLOCKS, draft.clock].map((clock) => [timeControlName(clock), clock]));
  const lengths = [...new Set([...MINUTES, draft.minutes])];
  return (
    <>
      <div class="button-pair">
        <Select
          label={t("tournament.form.clock")}
          options={[...clocks.keys()].map((value) => ({ value, label: value }))}
          value={timeControlName(draft.clock)}
          onChange={(name) => set({ clock: clocks.get(name) })}
        />
        <Select
          label={t("tournament.form.length")}
          options={lengths.map((value) => ({
            value,
            label: t("time.minutes", { count: Math.ceil(value) }),
          }))}
          value={draft.minutes}
          onChange={(minutes) => set({ minutes })}
        />
      </div>
      <Switch
        label={t("tournament.weekly")}
        checked={draft.weekly}
        onChange={(weekly) => set({ weekly })}
      />
    </>
  );
}

interface Props {
  /** The tournament to edit. Without it, the form creates one. */
  old?: Tournament;
  onSaved: (tournament: Tournament) => void;
  onClose: () => void;
}

export function TournamentForm({ old, onSaved, onClose }: Props) {
  const [draft, setDraft] = useState(() => draftOf(old, variant.value));
  const [error, setError] = useState<unknown>();
  const [run, busy] = useAction();
  const set = (change: Partial<Draft>) => setDraft((before) => ({ ...before, ...change }));

  function save(event: Event): void {
    event.preventDefault();
    const terms = termsOf(draft, old);
    const saving = old
      ? api.put<Tournament>(url`/api/tournaments/${old.id}?limit=${LEADERS}`, terms)
      : api.post<Tournament>("/api/tournaments", terms);
    run(() => saving.then(onSaved, setError));
  }

  const formats = (["arena", "league"] as const).map((value) => ({
    value,
    label: t(`tournament.format.${value}`),
    note: t(`tournament.form.${value}`),
  }));
  return (
    <Dialog title={t(old ? "tournament.edit" : "tournament.form.new")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        {!old && (
          <Segmented
            hideLabel
            label={t("tournament.form.format")}
            options={formats}
            value={draft.format}
            onChange={(format) => set({ format })}
          />
        )}
        <Field label={t("tournament.form.name")}>
          <input
            type="text"
            required
            maxLength={60}
            value={draft.name}
            onInput={(event) => set({ name: event.currentTarget.value })}
          />
        </Field>
        <Select
          label={t("archive.filters.variant")}
          options={variantOptions()}
          value={draft.variant}
          onChange={(variant) => set({ variant })}
        />
        <Field label={t("tournament.form.starts")}>
          <input
            type="datetime-local"
            required
            max="9999-12-31T23:59"
            value={draft.starts}
            onInput={(event) => set({ starts: event.currentTarget.value })}
          />
        </Field>
        {draft.format === "arena" ? (
          <ArenaFields draft={draft} set={set} />
        ) : (
          <DaysField days={draft.days} set={(days) => set({ days })} />
        )}
        <Switch
          label={t("tournament.form.rated")}
          checked={draft.rated}
          onChange={(rated) => set({ rated })}
        />
        <Switch
          label={t("tournament.byLink")}
          checked={!draft.listed}
          onChange={(byLink) => set({ listed: !byLink })}
        />
        {error !== undefined && (
          <p class="field-error" role="alert">
            {errorText(error)}
          </p>
        )}
        <Button kind="primary" type="submit" busy={busy}>
          {t(old ? "common.save" : "tournament.form.create")}
        </Button>
      </form>
    </Dialog>
  );
}
